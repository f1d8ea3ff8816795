package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Bounds the unpaid orders that one buyer has placed, at no write for an ordinary buyer. Their orders are found through
 * the index of their list, which may lag, so a sudden burst can pass the bound. This row is written only for a drop,
 * where a burst would pay, and for a buyer who orders much and leaves some unpaid. It then decides their races, and
 * remembers the unpaid orders that newer ones have pushed out of sight.
 * Nothing writes it when an order ends: the buyer's next order drops those that have.
 */
public record UnpaidOrders(String buyerDigest, List<String> orderIds) implements Stored {
    public static final RowType<UnpaidOrders> TYPE = RowType.declare("unpaid-orders", 1, UnpaidOrders.class);

    /** Without a virtual account, an order that is unpaid for longer waits for Toss or an operator, not for its buyer. */
    private static final Duration TIME_TO_PAY = Duration.ofDays(1);

    /** A buyer who pays for each order costs a look at only this many, however long their list grows. */
    private static final int LEAST_IN_SIGHT = 10;

    /** Refuses the order if its buyer has no room for it. It never refuses wrongly, since the rows themselves are read. */
    public static void admit(Tx tx, Store store, String buyerId, String orderId, boolean ofDrop) {
        int most = tx.settings().maxUnpaidOrders();
        if (most == 0) {
            return;
        }
        if (!ofDrop && !leavesManyUnpaid(tx, store, buyerId, (most + 1) / 2)) {
            return;
        }
        String digest = Keys.digest(buyerId);
        List<String> unpaid = stillUnpaid(tx, digest, latest(tx, store, buyerId, most + LEAST_IN_SIGHT));
        if (unpaid.size() >= most) {
            throw new Problem(
                            ErrorCode.TOO_MANY_UNPAID_ORDERS,
                            "A buyer may have " + most + " unpaid orders. Pay for one or cancel it, and order again.")
                    .with("maxUnpaidOrders", most);
        }
        // Of two orders that race for the last place, one writes this version and the other then counts it.
        tx.put(new UnpaidOrders(
                digest, Stream.concat(unpaid.stream(), Stream.of(orderId)).toList()));
    }

    /** For an erasure: the row's key leads to the buyer. It keeps only orders that were placed since. */
    public static void forget(Tx tx, String buyerId) {
        String digest = Keys.digest(buyerId);
        if (tx.get(TYPE, keyOf(digest)).isEmpty()) {
            return;
        }
        List<String> unpaid = stillUnpaid(tx, digest, List.of());
        if (unpaid.isEmpty()) {
            tx.delete(keyOf(digest));
        } else {
            tx.put(new UnpaidOrders(digest, unpaid));
        }
    }

    @Override
    public Key key() {
        return keyOf(buyerDigest);
    }

    private static boolean leavesManyUnpaid(Tx tx, Store store, String buyerId, int many) {
        List<Key> latest = latest(tx, store, buyerId, Math.max(many, LEAST_IN_SIGHT));
        return latest.size() >= many
                && !stillUnpaid(tx, Keys.digest(buyerId), latest).isEmpty();
    }

    private static List<Key> latest(Tx tx, Store store, String buyerId, int limit) {
        Instant since = tx.now().minus(TIME_TO_PAY).minus(tx.settings().depositWindow());
        Range range = Range.of(Order.listOf(buyerId), limit).withFrom(Keys.stamp(since));
        return store.query(Index.OWNER, range.reversed()).map(IndexEntry::key).items();
    }

    private static List<String> stillUnpaid(Tx tx, String digest, List<Key> recent) {
        List<Key> remembered = tx.get(TYPE, keyOf(digest)).stream()
                .flatMap(row -> row.orderIds.stream())
                .map(Order::keyOf)
                .toList();
        Map<Key, Order> orders = tx.getAll(
                Order.TYPE, Stream.concat(remembered.stream(), recent.stream()).toList());
        // DynamoDB applies a transaction row by row, so a rival's order may be named here before it can be read.
        remembered.stream().filter(tx::knowsAbsent).forEach(tx::guard);
        return orders.values().stream()
                .filter(order -> order.status().isUnpaid() && order.wasPlacedByBuyer())
                .map(Order::orderId)
                .toList();
    }

    private static Key keyOf(String buyerDigest) {
        return new Key("unpaid-orders#" + buyerDigest, "orders");
    }
}
