package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.backoffice.shipping.WarehouseExport;
import dev.hanbeon.backoffice.shipping.WarehouseExport.Selection;
import dev.hanbeon.backoffice.shipping.WarehouseExport.Written;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = {
            "Write the warehouse's sheet: whole addresses, and a row for each line that is left to ship.",
            "It prints CSV unless --xlsx is given. With its tracking numbers filled in, the sheet goes to shipments import."
        })
final class ExportCommand extends OperatorCommand implements Runnable {
    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "PAID (the default) or PREPARING. SHIPPED and DELIVERED list the parcels that have left.")
    @Nullable
    String status;

    @Option(
            names = "--prepare",
            description =
                    "Prepare the paid orders as they are written, which fixes their addresses and keeps them out of the next sheet.")
    boolean prepares;

    @Option(
            names = "--batch",
            paramLabel = "NAME",
            description =
                    "Write again the orders that --prepare put in this batch. With --prepare, add the paid orders to it.")
    @Nullable
    String batch;

    @Option(names = "--korean", description = "Write the column titles in Korean.")
    boolean korean;

    @Mixin
    PeriodOptions days = new PeriodOptions();

    @Mixin
    SheetOptions output = new SheetOptions();

    @Mixin
    Signature signature = new Signature();

    @Override
    public void run() {
        OrderStatus chosen = chosenStatus();
        Period period = days.period(this);
        Path workbook = output.workbook;
        if (!prepares || workbook == null) {
            export(chosen, period, prepares && batch == null ? WarehouseExport.newBatch(now()) : batch);
            return;
        }
        String fresh = WarehouseExport.newBatch(now());
        try (BatchMarker marker = new BatchMarker(workbook)) {
            export(chosen, period, marker.begin(batch, fresh));
            marker.finish();
        } catch (IOException e) {
            throw output.unwritable(e);
        }
    }

    private void export(OrderStatus chosen, Period period, @Nullable String name) {
        if (prepares) {
            note("This is batch " + name + ". If it is interrupted, " + recovery(name) + ".");
        }
        WarehouseExport export = new WarehouseExport(
                client(),
                new Selection(chosen, period, name, prepares ? signature.actor : null),
                new ProgressNotes(this)::tell);
        Written written =
                output.write(this, sheet -> export.writeTo(sheet, korean ? Language.KOREAN : Language.ENGLISH));
        written.leftOut()
                .forEach(order ->
                        note("Left out " + order.orderId() + ": " + order.why().english() + "."));
        note("Orders in the sheet: " + Format.number(written.orders()) + ". Rows: " + Format.number(written.rows())
                + ".");
        if (written.failure() != null) {
            note("The export stopped part of the way, so " + recovery(name) + ", which replaces this one.");
            throw written.failure();
        }
        print(
                Json.object()
                        .put("batch", name)
                        .put("orders", written.orders())
                        .put("rows", written.rows())
                        .putPOJO("leftOut", written.leftOut()),
                () -> {});
    }

    private OrderStatus chosenStatus() {
        output.check(this);
        if (json && output.workbook == null) {
            throw mistake("--json needs --xlsx, because the CSV goes to stdout");
        }
        if (!Text.ACTOR.allows(signature.actor) || (batch != null && !Text.ACTOR.allows(batch))) {
            throw mistake("--actor and --batch must be " + Text.ACTOR.description());
        }
        String word = requireNonNullElse(status, "PAID").toUpperCase(Locale.ROOT);
        if (!word.matches(prepares ? "PAID" : "PAID|PREPARING|SHIPPED|DELIVERED")) {
            throw mistake(
                    prepares
                            ? "Only PAID orders can be prepared"
                            : "--status must be PAID, PREPARING, SHIPPED or DELIVERED");
        }
        if (batch != null && !word.matches("PAID|PREPARING")) {
            throw mistake("--batch writes only what is left to ship");
        }
        return OrderStatus.valueOf(word);
    }

    private String recovery(@Nullable String name) {
        return "run the same command " + (output.workbook == null ? "with --batch " + name : "again")
                + " to get its whole sheet";
    }
}
