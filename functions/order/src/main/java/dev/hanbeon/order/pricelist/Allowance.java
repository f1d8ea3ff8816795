package dev.hanbeon.order.pricelist;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** How many units of a product with {@code maxPerBuyer} one buyer has in orders that stand. */
public record Allowance(String sku, String buyerId, long used) implements Stored {
    public static final RowType<Allowance> TYPE = RowType.declare("allowance", 1, Allowance.class);

    static Allowance read(Tx tx, String sku, String buyerId) {
        return tx.get(TYPE, keyOf(sku, buyerId)).orElse(new Allowance(sku, buyerId, 0));
    }

    /** Reads these in one round trip, and returns those that are stored. */
    public static Collection<Allowance> readAll(Tx tx, Collection<String> skus, String buyerId) {
        List<Key> keys = skus.stream().map(sku -> keyOf(sku, buyerId)).toList();
        return tx.getAll(TYPE, keys).values();
    }

    /** @param field where the request names the product */
    public static void take(Tx tx, String sku, long maxPerBuyer, String buyerId, int units, String field) {
        Allowance allowance = read(tx, sku, buyerId);
        long left = allowance.leftUnder(maxPerBuyer);
        if (units > left) {
            throw Problem.about(
                            ErrorCode.BUYER_LIMIT,
                            field,
                            "is limited to " + maxPerBuyer + " for each buyer, and this buyer has " + left + " left: "
                                    + sku)
                    .with("sku", sku)
                    .with("maxPerBuyer", maxPerBuyer)
                    .with("leftForBuyer", left);
        }
        // Settles the race between two orders of one buyer.
        tx.put(new Allowance(sku, buyerId, allowance.used + units));
    }

    /** For the commit that cancels an order. The order's row sees to it that only one such commit holds. */
    public static void giveBack(Tx tx, String buyerId, Map<String, Integer> units) {
        readAll(tx, units.keySet(), buyerId).forEach(allowance -> tx.put(allowance.less(units)));
    }

    /** For the commit that erases an order. A row names its buyer, so one that is left empty is removed. */
    public static void forget(Tx tx, String buyerId, Map<String, Integer> units, boolean givenBack) {
        for (Allowance allowance : readAll(tx, units.keySet(), buyerId)) {
            Allowance rest = givenBack ? allowance : allowance.less(units);
            if (rest.used == 0) {
                tx.delete(rest.key());
            } else {
                tx.put(rest);
            }
        }
    }

    /** A limit may have been lowered below what the buyer has. */
    long leftUnder(long maxPerBuyer) {
        return Math.max(0, maxPerBuyer - used);
    }

    @Override
    public Key key() {
        return keyOf(sku, buyerId);
    }

    private Allowance less(Map<String, Integer> units) {
        return new Allowance(sku, buyerId, used - units.getOrDefault(sku, 0));
    }

    private static Key keyOf(String sku, String buyerId) {
        return new Key("allowance#" + Keys.digest(sku, buyerId), "allowance");
    }
}
