package dev.hanbeon.payment.money;

import dev.hanbeon.payment.gateway.GatewayPayment;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a movement of money can be found again at Toss.
 *
 * @param currency null for won, and in what an operator reports
 */
public record TransactionDetails(
        @Nullable String transactionKey,
        Instant at,
        @Nullable String method,
        @Nullable String receiptUrl,
        @Nullable String currency) {
    public static TransactionDetails ofCharge(GatewayPayment shown, Instant now) {
        return new TransactionDetails(
                shown.cancels().isEmpty() ? shown.lastTransactionKey() : null,
                Objects.requireNonNullElse(shown.approvedAt(), now),
                shown.method(),
                shown.receiptUrl(),
                shown.currency());
    }

    public static TransactionDetails ofCancel(GatewayPayment shown, GatewayPayment.Cancel cancel, Instant now) {
        return new TransactionDetails(
                cancel.transactionKey(),
                Objects.requireNonNullElse(cancel.at(), now),
                shown.method(),
                shown.receiptUrl(),
                shown.currency());
    }

    /** What an operator reports. Without a key, the money went another way. */
    public static TransactionDetails reported(@Nullable String transactionKey, Instant at) {
        return new TransactionDetails(transactionKey, at, null, null, null);
    }
}
