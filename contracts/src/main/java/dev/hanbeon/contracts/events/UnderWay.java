package dev.hanbeon.contracts.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money or goods that keep a buyer from being erased.
 *
 * @param until when it ends by itself, if that is known
 */
public record UnderWay(
        Kind kind,
        @Nullable String orderId,
        @Nullable String purchaseId,
        @Nullable Long points,
        @Nullable Instant until) {

    /** No refusal, answer or erasure names more. */
    public static final int MAX_NAMED = 20;

    public enum Kind {
        UNPAID,
        UNSHIPPED,
        UNDELIVERED,
        /** The order is cancelled, and Payment has yet to say whether it was charged, or the wallet that it holds nothing. */
        CANCELLING,
        REFUND,
        APPROVAL,
        DISPUTE,
        PURCHASE,
        POINTS,
        UNRECOGNIZED
    }

    public static UnderWay ofOrder(Kind kind, String orderId) {
        return new UnderWay(kind, orderId, null, null, null);
    }
}
