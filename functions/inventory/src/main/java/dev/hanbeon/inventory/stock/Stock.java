package dev.hanbeon.inventory.stock;

import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import org.jspecify.annotations.Nullable;

/** The units of one SKU that are on sale. A flash sale fights over this row, so it holds nothing else. */
public record Stock(String sku, long available) implements Stored {
    public static final RowType<Stock> TYPE = RowType.declare("stock", 1, Stock.class);

    /** Bounds adjustments only: a release may pass it, because refusing one would lose units. */
    public static final long MAX_AVAILABLE = 1_000_000_000;

    static final String LIST = "stock";

    /** The row for any spelling of the SKU: an order that an earlier release took may name another. */
    public static Key keyOf(String sku) {
        return keyAsSpelled(Text.composed(sku));
    }

    static Key keyAsSpelled(String sku) {
        return new Key("stock#" + sku, "stock");
    }

    /** A SKU that was never stocked has no units. */
    public static Stock read(Tx tx, String sku) {
        return tx.get(TYPE, keyOf(sku)).orElseGet(() -> new Stock(Text.composed(sku), 0));
    }

    public Stock plus(long units) {
        return new Stock(sku, available + units);
    }

    StockView view() {
        return new StockView(sku, available);
    }

    @Override
    public Key key() {
        return keyAsSpelled(sku);
    }

    @Override
    public @Nullable Owner owner() {
        return Text.isComposed(sku) ? Owner.inKeyOrder(LIST) : null;
    }
}
