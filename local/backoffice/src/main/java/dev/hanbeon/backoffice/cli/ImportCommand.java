package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.Flaw;
import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Importer.Change;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.pricelist.UnreadableFile;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Set prices and stock from a CSV file.",
            "Its columns are sku, name, price, taxFree, onSale, and received or stock, or their Korean names. Running a file again changes no stock twice."
        })
final class ImportCommand extends OperatorCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    Path file = Path.of("");

    @Option(names = "--dry-run", description = "Check the file and show what it would do. Nothing is written.")
    boolean dryRun;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "utf-8 (the default), or cp949 for Korean Excel's plain CSV.")
    String encoding = "UTF-8";

    @Option(
            names = "--as",
            paramLabel = "delivery|available",
            description = "What a column such as stock or 재고수량 holds: units to add, or the units to have on sale.")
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
                    "The count's name, such as its date. An earlier name corrects that count, and a new one sets the stock again. It implies --as available.")
    @Nullable
    String count;

    @Option(names = "--ignore", paramLabel = "COLUMN", description = "Leave this column out. It may be repeated.")
    Set<String> ignored = new LinkedHashSet<>();

    @Mixin
    Signature signature = new Signature();

    @Override
    public void run() {
        String name = delivery == null ? count : delivery;
        if (!Text.ACTOR.allows(signature.actor) || (name != null && !Text.ACTOR.allows(name))) {
            throw mistake("--actor, --delivery and --count must be " + Text.ACTOR.description());
        }
        PriceFile prices = read(statedMeaning());
        if (!prices.ignoredColumns().isEmpty()) {
            note("These columns are not imported: " + String.join(", ", prices.ignoredColumns()));
        }
        Importer importer = new Importer(client(), prices, name, new ProgressNotes(this));
        Importer.Plan plan = importer.plan();
        if (!plan.flaws().isEmpty()) {
            throw refusal(plan.flaws());
        }
        List<Change> changes = dryRun ? plan.changes() : apply(importer, plan);
        new ImportReport(prices.meaning(), importer.name(), dryRun, changes).print(this);
    }

    private Meaning statedMeaning() {
        String word = as == null ? "" : as.toLowerCase(Locale.ROOT);
        if (as != null && !word.matches("delivery|available")) {
            throw mistake("--as must be delivery or available");
        }
        boolean adds = delivery != null || word.equals("delivery");
        boolean sets = count != null || word.equals("available");
        if (adds && sets) {
            throw mistake(
                    "A file is a delivery (--as delivery, --delivery) or a count (--as available, --count), not both");
        }
        if (adds) {
            return Meaning.DELIVERY;
        }
        return sets ? Meaning.AVAILABLE : Meaning.UNSTATED;
    }

    private PriceFile read(Meaning stated) {
        try {
            return PriceFile.read(file, encoding, stated, ignored);
        } catch (UnreadableFile e) {
            throw new CommandFailure(Exit.FAILED, "UNREADABLE_FILE", file + " " + e.getMessage());
        }
    }

    private CommandFailure refusal(List<Flaw> flaws) {
        flaws.forEach(flaw -> note(flaw.sentence()));
        CommandFailure failure = new CommandFailure(
                Exit.FAILED,
                "BAD_ROWS",
                "Nothing was written. Faults in " + file + ": " + Format.number(flaws.size()) + ".");
        failure.problem.putPOJO("flaws", flaws);
        return failure;
    }

    private List<Change> apply(Importer importer, Importer.Plan plan) {
        try {
            return importer.apply(plan.changes(), signature.actor);
        } catch (ApiException e) {
            note(
                    "The import stopped part of the way. Run the same command again to finish it: no row is applied twice.");
            throw e;
        }
    }
}
