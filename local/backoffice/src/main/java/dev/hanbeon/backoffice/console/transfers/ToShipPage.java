package dev.hanbeon.backoffice.console.transfers;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.forms.OperatorName;
import dev.hanbeon.backoffice.console.transfers.TransferPage.Control;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.ApiTrouble;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.shipping.WarehouseExport;
import dev.hanbeon.backoffice.shipping.WarehouseExport.Selection;
import dev.hanbeon.backoffice.shipping.WarehouseExport.Written;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.web.Language;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The orders that wait for the warehouse, and their sheet, as {@code orders export} writes it. */
public final class ToShipPage {
    private record Ready(
            ByteArrayOutputStream content,
            SheetWriter.Type type,
            String fileName,
            @Nullable String batch,
            Written written)
            implements JobResult.Download {
        @Override
        public void drawOn(TransferPage sheet, Visit visit) {
            ConsolePage page = sheet.page;
            String again = batch == null ? "" : visit.say("sheets.ofBatch", batch);
            page.notices.add(new Notice(
                    "good",
                    visit.say("sheets.written", written.orders(), written.rows()),
                    again,
                    List.of(saveLink(visit))));
            if (written.failure() != null) {
                page.notices.add(new ApiTrouble(visit, written.failure()).notice());
                page.notices.add(new Notice("warn", visit.say("sheets.stopped.EXPORT")));
            }
            Uploads.showRows(
                    page,
                    visit,
                    written.leftOut(),
                    order -> new ViewRow(visit)
                            .order(order.orderId())
                            .text("sheetLeftOut", order.why().in(visit.words().language())));
        }
    }

    private ToShipPage() {}

    public static TransferPage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.TO_SHIP, "sheets.about.EXPORT");
        OrderStatus status =
                requireNonNullElse(page.filterByStatus("code.PAID", List.of(OrderStatus.PREPARING)), OrderStatus.PAID);
        page.actions.add(new Link(visit.say("sheets.title.SHIPMENTS"), SheetJobs.Subject.SHIPMENTS.href, "button"));
        page.withList(visit.admin().orders().list(status, null, null), ToShipPage::row, "sheets.nothingToShip");
        TransferPage sheet = new TransferPage(page)
                .asking("key", Control.HIDDEN, ApiConnection.newKey())
                .choosing("format", List.of("XLSX", "CSV"))
                .sentBy("sheets.export");
        return status == OrderStatus.PAID
                ? sheet.asking("prepare", Control.CHECK)
                        .asking("actor", Control.TEXT, OperatorName.remembered(visit.context()))
                : sheet.asking("batch", Control.OPTIONAL_TEXT, visit.query("batch"));
    }

    public static TransferPage export(Visit visit, SheetJobs jobs) {
        OrderStatus status = visit.query("status").equals("PREPARING") ? OrderStatus.PREPARING : OrderStatus.PAID;
        SheetWriter.Type type =
                TransferPage.answer(visit, "format").equals("CSV") ? SheetWriter.Type.CSV : SheetWriter.Type.XLSX;
        String fresh = WarehouseExport.newBatch(visit.now());
        Selection selection = TransferPage.answer(visit, "prepare").isEmpty()
                ? new Selection(status, Period.ALL_TIME, TransferPage.line(visit, "batch"), null)
                : new Selection(OrderStatus.PAID, Period.ALL_TIME, fresh, TransferPage.actor(visit));
        String fileName = "orders-" + fresh + "." + type.name().toLowerCase(Locale.ROOT);
        Language language = visit.words().language();
        HanbeonClient admin = visit.admin();
        // A second click must lead to the same sheet, since the first has taken the paid orders.
        String id = Keys.digest(status.name(), new TreeMap<>(visit.context().formParamMap()).toString());
        throw jobs.start(visit, id, SheetJobs.Subject.EXPORT, progress -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            SheetWriter sheet = type.writingTo(out);
            Written written = new WarehouseExport(admin, selection, progress).writeTo(sheet, language);
            sheet.finish();
            return new Ready(out, type, fileName, selection.batch(), written);
        });
    }

    private static ViewRow row(Visit visit, AdminOrderView order) {
        Recipient to = order.recipient();
        Cell batch = WarehouseExport.batchOf(order)
                .map(name ->
                        Cell.of(name).linked(Visit.withParameter(visit.here() + "?status=PREPARING", "batch", name)))
                .orElse(Cell.BLANK);
        return new ViewRow(visit)
                .text("orderName", order.orderName())
                .linking(Address.ORDER, order.orderId())
                .noting(requireNonNullElse(order.merchantOrderId(), order.orderId()))
                .status(order.status())
                .noting(visit.code(order.blockedBy()))
                .text("recipient", to == null ? null : to.name())
                .number("sheetUnitsLeft", WarehouseExport.unitsLeft(order))
                .cell("sheetBatch", batch)
                .time("createdAt", order.createdAt());
    }
}
