package dev.hanbeon.payment.checkout;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Tx;
import java.time.Duration;

/** Tells Order and Inventory how a payment stands. */
public final class Outcomes {
    private Outcomes() {}

    /** Says nothing while the outcome is open. */
    public static void announce(Tx tx, Payment payment) {
        if (payment.status() == Payment.Status.REFUNDED) {
            new RefundLedger(tx, payment.orderId())
                    .announce(tx.get(Refund.TYPE, Refund.keyOf(payment.orderId(), PaymentRefunded.FULL))
                            .orElseThrow());
        } else {
            payment.outcome().ifPresent(tx::emit);
        }
    }

    /** Closes and announces a payment whose time is up, so that a buyer's request need not wait for the sweep. */
    public static Payment expireIfLate(Tx tx, Payment payment) {
        Payment now = payment.expiredIfLate(tx.now());
        if (!now.equals(payment)) {
            tx.put(now);
            announce(tx, now);
        }
        return now;
    }

    /** Why a payment that is not {@code PENDING} takes no attempt. */
    public static Problem refusal(Payment payment) {
        return switch (payment.status()) {
            case APPROVING ->
                payment.awaitsDeposit()
                        ? new Problem(
                                ErrorCode.DEPOSIT_PENDING,
                                "A virtual account is open for this order. Pay into it, or cancel the order.")
                        : approvalPending();
            case APPROVED, REFUNDED -> new Problem(ErrorCode.ALREADY_PAID, "This order has been charged.");
            case FAILED, CLOSED ->
                new Problem(
                        ErrorCode.PAYMENT_CLOSED,
                        "This order was cancelled, ran out of time or was declined too often.");
            case PENDING -> throw new IllegalArgumentException("A pending payment refuses nothing");
        };
    }

    public static Problem approvalPending() {
        return new Problem(
                        ErrorCode.APPROVAL_PENDING,
                        "The charge may have gone through. Do not pay again; ask again shortly.")
                .retryAfter(Duration.ofSeconds(3));
    }
}
