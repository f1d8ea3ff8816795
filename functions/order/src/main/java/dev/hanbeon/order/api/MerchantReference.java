package dev.hanbeon.order.api;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Leads from the shop's own id to an order. Orders take turns with an id: the next may have it once all before it are
 * cancelled. A cancellation is final, so it frees the id without writing anything here.
 *
 * @param turn from 1. Rows of format 1 have none, and several of their orders may be live at once.
 */
public record MerchantReference(
        String merchantOrderId,
        String orderId,
        Instant createdAt,
        @Nullable Long turn) implements Stored {
    public static final RowType<MerchantReference> TYPE =
            RowType.declare("merchant-reference", 2, MerchantReference.class);

    private static final int MAX_LENGTH = 255;

    static final Text ID = Text.line(MAX_LENGTH);

    static String partitionOf(String merchantOrderId) {
        return "merchant-order#" + merchantOrderId;
    }

    /** Gives the id to a new order, or refuses with the oldest live order that has it. */
    static void take(Tx tx, Rows rows, String merchantOrderId, String orderId) {
        // The second spelling covers the time until the upgrade has copied its references.
        List<MerchantReference> earlier = Stream.of(merchantOrderId, Text.decomposed(merchantOrderId))
                .distinct()
                // A longer one was never stored, and may not fit in a key.
                .filter(spelling -> spelling.codePointCount(0, spelling.length()) <= MAX_LENGTH)
                .flatMap(spelling -> rows.all(TYPE, Range.of(partitionOf(spelling), Range.MAX_LIMIT)).stream())
                .toList();
        long lastTurn = earlier.stream()
                .map(MerchantReference::turn)
                .filter(Objects::nonNull)
                .reduce(0L, Math::max);
        List<Key> mayBeLive = earlier.stream()
                .filter(reference -> reference.turn() == null || reference.turn() == lastTurn)
                .map(reference -> Order.keyOf(reference.orderId()))
                .toList();
        for (Order order : tx.getAll(Order.TYPE, mayBeLive).values()) {
            if (order.status() != Order.Status.CANCELLED) {
                throw Problem.about(
                                ErrorCode.MERCHANT_ORDER_EXISTS,
                                "merchantOrderId",
                                "belongs to order " + order.orderId() + ", which is not cancelled")
                        .with("orderId", order.orderId());
            }
        }
        // Two orders that race for one id insert the same turn. The loser decides again, and finds the winner live.
        tx.put(new MerchantReference(merchantOrderId, orderId, tx.now(), lastTurn + 1));
    }

    /** Copies a reference that is stored under another spelling of its id to where requests look for it. */
    public static void respell(Tx tx, MerchantReference stored) {
        MerchantReference composed = new MerchantReference(
                Text.composed(stored.merchantOrderId), stored.orderId, stored.createdAt, stored.turn);
        tx.putIfAbsent(TYPE, composed);
    }

    /** A turn sorts after every time, so the partition lists its orders oldest first. */
    @Override
    public Key key() {
        return new Key(
                partitionOf(merchantOrderId),
                turn == null ? Keys.stamp(createdAt) + "#" + orderId : String.format(Locale.ROOT, "turn#%012d", turn));
    }
}
