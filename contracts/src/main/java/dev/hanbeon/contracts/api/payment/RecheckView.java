package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param amount what the attempt was to charge; absent, like the key, if it was never confirmed
 * @param disputed whether Toss contradicts the order's own charge, which keeps the order from being shipped
 */
public record RecheckView(
        String orderId,
        String tossOrderId,
        Status status,
        Instant since,
        @Nullable Instant nextAt,
        @Nullable Contradiction notAtToss,
        @Nullable Contradiction accepted,
        @Nullable String paymentKey,
        @Nullable Long amount,
        boolean disputed) {
    public enum Status {
        WAITING,
        CONTRADICTED,
        DONE,
        UNRECOGNIZED
    }

    public record Contradiction(Kind kind, long amount) {}

    public enum Kind {
        CHARGE,
        REFUND,
        UNRECOGNIZED
    }
}
