package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Importer.Change;
import dev.hanbeon.backoffice.pricelist.Importer.Price;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.StockStep;
import dev.hanbeon.backoffice.pricelist.StockStep.Effect;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an import did, or would do. */
record ImportReport(Meaning meaning, String name, boolean dryRun, List<Change> changes) {
    private static final int ROWS_SHOWN = 50;

    private static final List<Column<Item>> COLUMNS = List.of(
            Column.text("SKU", Item::sku),
            Column.text("Product", Item::price),
            Column.text("Name", ProductRequest::name).within(Item::product),
            Column.won("Price", ProductRequest::price).within(Item::product),
            Column.text("Tax-free", ProductRequest::taxFree).within(Item::product),
            Column.text("On sale", ProductRequest::onSale).within(Item::product),
            Column.text("Digital", ProductRequest::digital).within(Item::product),
            Column.count("Per buyer", ProductRequest::maxPerBuyer).within(Item::product),
            Column.time("Starts", ProductRequest::saleStartsAt).within(Item::product),
            Column.time("Ends", ProductRequest::saleEndsAt).within(Item::product),
            Column.text("Drop", ProductRequest::drop).within(Item::product),
            Column.text("Removes", ImportReport::removed).within(Item::product),
            Column.text("Stock", StockChange::effect).within(Item::stock),
            Column.count("From", StockChange::from).within(Item::stock),
            Column.count("To", StockChange::to).within(Item::stock));

    /** One row, as {@code --json} prints it. */
    private record Item(
            String sku,
            Price price,
            long units,
            boolean addedBefore,
            @Nullable ProductRequest product,
            @Nullable StockChange stock) {}

    private record StockChange(Effect effect, long from, long to) {}

    void print(OperatorCommand command) {
        Importer.Tally tally = Importer.Tally.of(changes);
        ListPrinter<Item> listing = new ListPrinter<>(command, COLUMNS);
        changes.stream().limit(command.json ? changes.size() : ROWS_SHOWN).forEach(change -> listing.add(item(change)));
        listing.print(Json.object()
                .put("dryRun", dryRun)
                .put(kind(), name)
                .put("rows", changes.size())
                .put("newProducts", tally.created())
                .put("changedProducts", tally.changed())
                .put("unitsAdded", tally.added())
                .put("unitsRemoved", tally.removed())
                .put("unitsAddedBefore", unitsAddedBefore()));
        if (command.json) {
            return;
        }
        command.say(
                changes.size() > ROWS_SHOWN
                        ? "... and " + Format.number(changes.size() - ROWS_SHOWN) + " more, which --json lists."
                        : "");
        command.say((dryRun ? "Dry run, so nothing was written. " : "") + "New products: "
                + Format.number(tally.created())
                + ". Changed: " + Format.number(tally.changed()) + ". Units " + (dryRun ? "to add: " : "added: ")
                + Format.number(tally.added()) + (dryRun ? ". To remove: " : ". Removed: ")
                + Format.number(tally.removed()) + ".");
        advise(command);
    }

    private void advise(OperatorCommand command) {
        long before = rows(change -> change.is(Effect.DONE_BEFORE));
        long overtaken = rows(change -> change.is(Effect.OVERTAKEN));
        if (before > 0) {
            command.say("Rows that an earlier import of this " + kind() + " applied: " + Format.number(before) + ". If "
                    + (meaning.isCount() ? "you have counted again" : "the same goods have arrived again")
                    + ", give a new --" + kind() + " NAME.");
        }
        if (overtaken > 0) {
            command.say(
                    "Rows left out, because someone else counted the SKU meanwhile: " + Format.number(overtaken) + ".");
        }
        if (!dryRun && rows(change -> change.is(Effect.ADDED) || change.is(Effect.COUNTED)) > 0) {
            command.say("This " + kind() + " is named " + name + ". To correct it, import the corrected file with --"
                    + kind() + " and that name."
                    + (meaning.isCount() ? "" : " Give a wrong SKU 0 units."));
        }
    }

    private Item item(Change change) {
        ProductRequest product = change.product();
        StockStep stock = change.stock();
        return new Item(
                change.row().sku(),
                change.price(),
                unitsOf(change),
                wasAddedBefore(change),
                product == null
                        ? null
                        : ProductRequestBuilder.builder(product)
                                .expectedVersion(null)
                                .build(),
                stock == null ? null : new StockChange(stock.effect(), stock.from(), stock.to()));
    }

    private String kind() {
        return meaning.isCount() ? "count" : "delivery";
    }

    private long unitsAddedBefore() {
        return changes.stream()
                .filter(this::wasAddedBefore)
                .mapToLong(ImportReport::unitsOf)
                .sum();
    }

    private boolean wasAddedBefore(Change change) {
        return !meaning.isCount() && change.is(Effect.DONE_BEFORE);
    }

    private long rows(Predicate<Change> which) {
        return changes.stream().filter(which).count();
    }

    private static long unitsOf(Change change) {
        return Objects.requireNonNullElse(change.row().units(), 0L);
    }

    private static @Nullable String removed(ProductRequest product) {
        return product.remove() == null ? null : String.join(", ", product.remove());
    }
}
