package dev.hanbeon.payment.checkout;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A payment as its buyer may see it. A refund that failed or is in doubt shows only as not yet refunded.
 *
 * @param lastFailure how the latest confirmed attempt failed, if it did
 * @param paused whether the shop's pause is what keeps this payment from a new attempt
 */
public record PaymentView(
        String orderId,
        Payment.Status status,
        long amount,
        long refundedAmount,
        @Nullable Instant payBy,
        @Nullable Instant approvedAt,
        @Nullable String method,
        @Nullable String receiptUrl,
        @Nullable Failure lastFailure,
        boolean paused) {

    /** The codes are those of the confirm's refusal. */
    public record Failure(String tossOrderId, ErrorCode code, String providerCode, Instant at) {}

    public static PaymentView load(Tx tx, Payment payment) {
        Optional<MoneyEntry> charge = chargeOf(tx, payment);
        boolean pending = payment.status() == Payment.Status.PENDING;
        return new PaymentView(
                payment.orderId(),
                payment.status(),
                payment.agreed().amount(),
                payment.refunds().refunded(),
                pending ? payment.agreed().payBy() : null,
                charge.map(MoneyEntry::at).orElse(null),
                charge.map(MoneyEntry::method).orElse(null),
                charge.map(MoneyEntry::receiptUrl).orElse(null),
                lastFailureOf(tx, payment).orElse(null),
                pending && Pause.isOn(tx));
    }

    private static Optional<MoneyEntry> chargeOf(Tx tx, Payment payment) {
        return payment.isCharged()
                ? tx.get(
                        MoneyEntry.TYPE,
                        MoneyEntry.keyOfCharge(
                                payment.orderId(), payment.confirmed().charge().attempt()))
                : Optional.empty();
    }

    private static Optional<Failure> lastFailureOf(Tx tx, Payment payment) {
        return Optional.ofNullable(payment.approval())
                .filter(approval -> approval.entry().status() == LedgerState.Status.FAILED)
                .flatMap(approval -> tx.get(
                        FailedAttempt.TYPE,
                        FailedAttempt.keyOf(payment.orderId(), approval.charge().attempt())))
                .map(failed -> new Failure(
                        failed.approval().charge().tossOrderId(failed.orderId()),
                        failed.errorCode(),
                        failed.code(),
                        failed.at()));
    }
}
