package dev.hanbeon.backoffice.pricelist;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.backoffice.pricelist.Header.Field;
import dev.hanbeon.backoffice.pricelist.PriceFile.Entry;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.terminal.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings a file into the price list and the stock. It first reads what is there, so that every fault is known before
 * anything is written and a second run does only what the first left undone.
 */
public final class Importer {
    public enum Price {
        NEW,
        CHANGED,
        UNCHANGED
    }

    /**
     * What one row does.
     *
     * @param product what to write, unless the price list is right already
     * @param stock null if the row has no units
     */
    public record Change(
            Entry entry,
            @Nullable Product product,
            @Nullable StockStep stock) {
        public Price price() {
            if (product == null) {
                return Price.UNCHANGED;
            }
            return product.expectedVersion() == 0 ? Price.NEW : Price.CHANGED;
        }

        public boolean is(StockStep.Effect effect) {
            return stock != null && stock.effect() == effect;
        }
    }

    public record Plan(List<Change> changes, List<Flaw> flaws) {}

    private final ApiConnection admin;
    private final PriceFile file;
    private final StockRules rules;
    private final Consumer<String> progress;

    /** @param name of the delivery or count, or null to know it by its SKUs and units */
    public Importer(ApiConnection admin, PriceFile file, @Nullable String name, Consumer<String> progress) {
        this.admin = admin;
        this.file = file;
        this.rules = new StockRules(file, name, admin.now());
        this.progress = progress;
    }

    /** What a later run must name to correct this one. */
    public String name() {
        return rules.name();
    }

    public Plan plan() {
        Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(file.flaws()));
        Parallel.map(file.entries().stream(), this::planRow, row -> {
            plan.changes().addAll(row.changes());
            plan.flaws().addAll(row.flaws());
            progress.accept("Checked " + Format.number(plan.changes().size()) + " of "
                    + Format.number(file.entries().size()) + " rows");
        });
        plan.flaws().sort(Comparator.comparingLong(Flaw::line).thenComparingInt(Flaw::column));
        return plan;
    }

    /** Returns what was done, which differs from the plan if a sale or another run got to a row first. */
    public List<Change> apply(List<Change> changes, String actor) {
        List<Change> done = new ArrayList<>();
        Parallel.map(changes.stream(), change -> write(change, actor), change -> {
            done.add(change);
            progress.accept(
                    "Imported " + Format.number(done.size()) + " of " + Format.number(changes.size()) + " rows");
        });
        return done;
    }

    private Plan planRow(Entry entry) {
        List<Flaw> flaws = new ArrayList<>();
        StockStep stock = planStock(entry, flaws);
        Product product = planProduct(entry, flaws);
        return new Plan(List.of(new Change(entry, product, stock)), flaws);
    }

    private @Nullable StockStep planStock(Entry entry, List<Flaw> flaws) {
        Long units = entry.units();
        try {
            return units == null ? null : rules.decide(entry.sku(), units, StockHistory.read(admin, entry.sku()));
        } catch (StockRules.Refusal e) {
            flaws.add(file.header().flaw(entry.line(), Field.STOCK, "'" + units + "' " + e.getMessage()));
            return null;
        }
    }

    private @Nullable Product planProduct(Entry entry, List<Flaw> flaws) {
        String name = entry.name();
        Long price = entry.price();
        boolean hasTerms = entry.taxFree() != null || entry.onSale() != null;
        if (name == null && price == null && !hasTerms && entry.units() != null) {
            return null;
        }
        Product old = admin.find(Product.pathOf(entry.sku())).map(Product::of).orElse(null);
        if (old != null) {
            Product product = over(old, entry);
            return product.equals(old) ? null : product;
        }
        if (name != null && price != null) {
            return over(new Product(name, price, false, true, 0), entry);
        }
        // A shop that prices its own orders has stock and no price list.
        if (hasTerms || file.header().has(Field.PRICE)) {
            flaws.add(file.header()
                    .flaw(
                            entry.line(),
                            name == null ? Field.NAME : Field.PRICE,
                            "'" + entry.sku() + "' is not on the price list yet, so it needs a name and a price"));
        }
        return null;
    }

    private static Product over(Product old, Entry entry) {
        return new Product(
                requireNonNullElse(entry.name(), old.name()),
                requireNonNullElse(entry.price(), old.price()),
                requireNonNullElse(entry.taxFree(), old.taxFree()),
                requireNonNullElse(entry.onSale(), old.onSale()),
                old.expectedVersion());
    }

    private Change write(Change change, String actor) {
        Entry entry = change.entry();
        Product planned = change.product();
        StockStep stock = change.stock();
        Product saved = planned == null ? null : save(entry, planned);
        return new Change(entry, saved, stock == null ? null : stock.apply(admin, entry.sku(), actor));
    }

    /** If someone has edited the product since the plan, what the file leaves out is theirs to keep. */
    private Product save(Entry entry, Product planned) {
        try {
            planned.save(admin, entry.sku());
            return planned;
        } catch (ApiException e) {
            if (!e.is(ErrorCode.CHANGED_MEANWHILE)) {
                throw e;
            }
            Product merged = over(Product.of(admin.get(Product.pathOf(entry.sku()))), entry);
            merged.save(admin, entry.sku());
            return merged;
        }
    }
}
