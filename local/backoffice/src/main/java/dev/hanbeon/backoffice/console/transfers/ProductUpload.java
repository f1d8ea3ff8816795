package dev.hanbeon.backoffice.console.transfers;

import dev.hanbeon.backoffice.console.transfers.TransferPage.Control;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Importer.Change;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.pricelist.StockStep;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.backoffice.sheets.UnreadableFile;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.ProductRequest;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a sheet of prices and stock, as {@code products import} does. */
public final class ProductUpload {
    private static final List<String> MEANINGS = Stream.of(Meaning.values())
            .sorted(Comparator.comparing(meaning -> meaning != Meaning.UNSTATED))
            .map(Meaning::name)
            .toList();

    private record Checked(Importer importer, Importer.Plan plan, PriceFile file) implements JobResult.Preview {
        @Override
        public void drawOn(TransferPage sheet, Visit visit) {
            if (plan.flaws().isEmpty()) {
                show(sheet.page, visit, plan.changes(), false);
            } else {
                Uploads.showFlaws(sheet.page, visit, plan.flaws());
            }
            if (!file.ignoredColumns().isEmpty()) {
                sheet.page.notices.add(
                        new Notice("warn", visit.say("sheets.otherColumns", String.join(", ", file.ignoredColumns()))));
            }
        }

        @Override
        public boolean canApply() {
            return plan.flaws().isEmpty();
        }

        @Override
        public JobResult apply(String actor, Consumer<Wording> progress) {
            List<Change> done = importer.apply(plan.changes(), actor, progress);
            return (sheet, visit) -> {
                show(sheet.page, visit, done, true);
                if (done.stream().anyMatch(change -> change.stock() != null)) {
                    sheet.page.notices.add(new Notice("info", visit.say("sheets.named", importer.name())));
                }
            };
        }
    }

    private ProductUpload() {}

    public static TransferPage ask(Visit visit) {
        return Uploads.form(
                visit,
                SheetJobs.Subject.PRODUCTS,
                sheet -> sheet.choosing("as", MEANINGS).asking("name", Control.OPTIONAL_TEXT));
    }

    public static TransferPage check(Visit visit, SheetJobs jobs) {
        Supplier<SheetFile> upload = Uploads.file(visit);
        String as = TransferPage.answer(visit, "as");
        Meaning stated = MEANINGS.contains(as) ? Meaning.valueOf(as) : Meaning.UNSTATED;
        String name = TransferPage.line(visit, "name");
        Set<String> ignored = Uploads.ignored(visit);
        HanbeonClient admin = visit.admin();
        throw jobs.start(visit, ApiConnection.newKey(), SheetJobs.Subject.PRODUCTS, progress -> {
            PriceFile file = PriceFile.read(upload.get(), stated, ignored);
            if (name != null && file.meaning() == Meaning.UNSTATED) {
                throw new UnreadableFile("stock.namedWithoutMeaning");
            }
            Importer importer = new Importer(admin, file, name);
            return new Checked(importer, importer.plan(progress), file);
        });
    }

    private static void show(ConsolePage page, Visit visit, List<Change> changes, boolean applied) {
        Importer.Tally tally = Importer.Tally.of(changes);
        page.notices.add(Uploads.summary(
                visit,
                applied,
                visit.say("sheets.products", tally.created(), tally.changed(), tally.added(), tally.removed())));
        Uploads.showRows(page, visit, changes, change -> row(visit, change));
    }

    private static ViewRow row(Visit visit, Change change) {
        ProductRequest product = change.product();
        StockStep stock = change.stock();
        return new ViewRow(visit)
                .text("sheetLine", Long.toString(change.row().line()))
                .id("sku", change.row().sku())
                .text("sheetProduct", visit.say("sheets.effect." + change.price()))
                .text("name", product == null ? null : product.name())
                .won("price", product == null ? null : product.price())
                .flag("taxFree", product == null ? null : product.taxFree())
                .flag("onSale", product == null ? null : product.onSale())
                .flag("digital", product == null ? null : product.digital())
                .number("maxPerBuyer", product == null ? null : product.maxPerBuyer())
                .time("saleStartsAt", product == null ? null : product.saleStartsAt())
                .time("saleEndsAt", product == null ? null : product.saleEndsAt())
                .flag("drop", product == null ? null : product.drop())
                .text("sheetRemoved", product == null ? null : removed(visit, product))
                .text("sheetStock", stock == null ? null : visit.say("sheets.effect." + stock.effect()))
                .number("sheetFrom", stock == null ? null : stock.from())
                .number("sheetTo", stock == null ? null : stock.to());
    }

    private static @Nullable String removed(Visit visit, ProductRequest product) {
        List<String> fields = product.remove();
        return fields == null
                ? null
                : String.join(
                        ", ",
                        fields.stream()
                                .map(field -> visit.say("label." + field))
                                .toList());
    }
}
