package dev.hanbeon.payment.money;

import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.PaidWith;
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
        PaidWith paidWith,
        @Nullable String currency) {
    public static TransactionDetails ofCharge(GatewayPayment shown, Instant now) {
        return new TransactionDetails(
                shown.chargeKey(),
                Objects.requireNonNullElse(shown.approvedAt(), now),
                shown.paidWith(),
                shown.currency());
    }

    public static TransactionDetails ofRefund(GatewayPayment shown, GatewayRefund refund, Instant now) {
        return new TransactionDetails(
                refund.transactionKey(),
                Objects.requireNonNullElse(refund.at(), now),
                shown.paidWith(),
                shown.currency());
    }

    /** What an operator reports. Without a key, the money went another way. */
    public static TransactionDetails reported(@Nullable String transactionKey, Instant at) {
        return new TransactionDetails(transactionKey, at, PaidWith.UNKNOWN, null);
    }

    public TransactionDetails madeAt(Instant time) {
        return new TransactionDetails(transactionKey, time, paidWith, currency);
    }
}
