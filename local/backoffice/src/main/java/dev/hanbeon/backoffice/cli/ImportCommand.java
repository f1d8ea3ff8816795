package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Importer.Change;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.platform.http.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = {
            "Set prices and stock from an .xlsx or CSV file.",
            "Its columns are sku, name, price, taxFree, onSale, digital, maxPerBuyer, saleStartsAt, saleEndsAt, drop, and received or stock, or their Korean names. Running a file again changes no stock twice."
        })
final class ImportCommand extends OperatorCommand implements Runnable {
    @Mixin
    ImportOptions options = new ImportOptions();

    @Option(
            names = "--as",
            paramLabel = "delivery|available|on-hand",
            description =
                    "What a column such as stock or 재고수량 holds: units to add, the units to have on sale, or a count of the shelves, which includes what unshipped orders hold.")
    @Nullable
    String as;

    @Option(
            names = "--delivery",
            paramLabel = "NAME",
            description =
                    "The delivery's name, such as its invoice number. An earlier name corrects that delivery, and a new one adds the units again. It implies --as delivery.")
    @Nullable
    String delivery;

    @Option(
            names = "--count",
            paramLabel = "NAME",
            description =
                    "The count's name, such as its date. An earlier name corrects that count, and a new one sets the stock again. Without --as, it means available.")
    @Nullable
    String count;

    @Mixin
    Signature signature = new Signature();

    @Override
    public void run() {
        String name = delivery == null ? count : delivery;
        if (!Text.ACTOR.allows(signature.actor) || (name != null && !Text.ACTOR.allows(name))) {
            throw mistake("--actor, --delivery and --count must be " + Text.ACTOR.description());
        }
        Meaning stated = statedMeaning();
        PriceFile prices = options.read(file -> PriceFile.read(file, stated, options.ignored));
        if (!prices.ignoredColumns().isEmpty()) {
            note("These columns are not imported: " + String.join(", ", prices.ignoredColumns()));
        }
        Consumer<Wording> progress = new ProgressNotes(this)::tell;
        Importer importer = new Importer(client(), prices, name);
        Importer.Plan plan = importer.plan(progress);
        options.refuseIfAny(plan.flaws(), this);
        List<Change> changes = options.dryRun
                ? plan.changes()
                : ImportOptions.applying(this, () -> importer.apply(plan.changes(), signature.actor, progress));
        new ImportReport(prices.meaning(), importer.name(), options.dryRun, changes).print(this);
    }

    private Meaning statedMeaning() {
        String word = as == null ? "" : as.toLowerCase(Locale.ROOT);
        if (as != null && !word.matches("delivery|available|on-hand")) {
            throw mistake("--as must be delivery, available or on-hand");
        }
        boolean adds = delivery != null || word.equals("delivery");
        boolean sets = count != null || word.equals("available") || word.equals("on-hand");
        if (adds && sets) {
            throw mistake(
                    "A file is a delivery (--as delivery, --delivery) or a count (--as available, --as on-hand, --count), not both");
        }
        if (adds) {
            return Meaning.DELIVERY;
        }
        if (word.equals("on-hand")) {
            return Meaning.ON_HAND;
        }
        return sets ? Meaning.AVAILABLE : Meaning.UNSTATED;
    }
}
