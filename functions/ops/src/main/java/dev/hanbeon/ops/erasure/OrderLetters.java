package dev.hanbeon.ops.erasure;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the race between a dead letter of an order and that order's erasure, as both write this row.
 *
 * @param latest the ids of its newest letters, which the index may not show yet
 * @param anonymousId set once the order is erased
 */
public record OrderLetters(
        String orderId, List<String> latest, @Nullable String anonymousId) implements Stored {

    public static final RowType<OrderLetters> TYPE = RowType.declare("order-letters", 1, OrderLetters.class);

    private static final int MAX_LATEST = 200;

    /** Notes that the commit records this letter. Returns the anonymous id if its order is erased. */
    public static Optional<String> admit(Tx tx, String orderId, String letterId) {
        OrderLetters known = read(tx, orderId);
        List<String> latest = Stream.concat(Stream.of(letterId), known.latest.stream())
                .distinct()
                .limit(MAX_LATEST)
                .toList();
        tx.put(new OrderLetters(orderId, latest, known.anonymousId));
        return Optional.ofNullable(known.anonymousId);
    }

    static OrderLetters markErased(Tx tx, String orderId, String anonymousId) {
        OrderLetters erased = new OrderLetters(orderId, read(tx, orderId).latest, anonymousId);
        tx.put(erased);
        return erased;
    }

    private static OrderLetters read(Tx tx, String orderId) {
        OrderLetters none = new OrderLetters(orderId, List.of(), null);
        return tx.get(TYPE, none.key()).orElse(none);
    }

    @Override
    public Key key() {
        return new Key("order-letters#" + orderId, "letters");
    }
}
