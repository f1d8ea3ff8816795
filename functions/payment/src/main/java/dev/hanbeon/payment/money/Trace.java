package dev.hanbeon.payment.money;

import dev.hanbeon.payment.toss.TossPayment;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a movement of money can be found again at Toss.
 *
 * @param currency null for won, and in what an operator reports
 */
public record Trace(
        @Nullable String transactionKey,
        Instant at,
        @Nullable String method,
        @Nullable String receiptUrl,
        @Nullable String currency) {
    public static Trace ofCharge(TossPayment shown, Instant now) {
        return new Trace(
                shown.cancels().isEmpty() ? shown.lastTransactionKey() : null,
                Objects.requireNonNullElse(shown.approvedAt(), now),
                shown.method(),
                shown.receiptUrl(),
                shown.currency());
    }

    public static Trace ofCancel(TossPayment shown, TossPayment.Cancel cancel, Instant now) {
        return new Trace(
                cancel.transactionKey(),
                Objects.requireNonNullElse(cancel.at(), now),
                shown.method(),
                shown.receiptUrl(),
                shown.currency());
    }

    /** What an operator reports. Without a key, the money went another way. */
    public static Trace reported(@Nullable String transactionKey, Instant at) {
        return new Trace(transactionKey, at, null, null, null);
    }
}
