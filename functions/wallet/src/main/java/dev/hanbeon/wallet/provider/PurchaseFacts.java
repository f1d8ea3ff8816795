package dev.hanbeon.wallet.provider;

import dev.hanbeon.contracts.api.wallet.StoreMoney;
import org.jspecify.annotations.Nullable;

/**
 * What a store says of a purchase.
 *
 * @param accountToken what the app passed to the store, in lower case
 */
public record PurchaseFacts(
        State state,
        String productId,
        int quantity,
        PurchaseEnvironment environment,
        Share refunded,
        @Nullable String accountToken,
        @Nullable String storeOrderId,
        @Nullable StoreMoney paid) {

    public enum State {
        PENDING,
        PAID,
        CANCELLED
    }

    /** A fraction of a purchase. */
    public record Share(long parts, long outOf) {
        public static final Share ALL = new Share(1, 1);

        public Share {
            parts = Math.max(0, Math.min(parts, outOf));
        }

        public boolean isAll() {
            return parts == outOf;
        }

        /** Rounds down, in the member's favour. */
        public long of(long points) {
            return Math.multiplyExact(points, parts) / outOf;
        }
    }
}
