package dev.hanbeon.payment.refund.desk;

import dev.hanbeon.contracts.api.payment.AdminPaymentView.RefundLimits;
import dev.hanbeon.contracts.api.payment.MethodLimit;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.GatewayNotes;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundRefusal;
import org.jspecify.annotations.Nullable;

/** Tells operators what a payment's method cannot refund. No refund is decided by it. */
public final class MethodLimits {
    private MethodLimits() {}

    public static @Nullable RefundLimits of(Payment payment) {
        GatewayNotes notes = payment.refunds().noted();
        return notes.wholeOnly() || notes.isInEscrow() || notes.refundableUntil() != null
                ? new RefundLimits(notes.wholeOnly(), notes.isInEscrow(), notes.refundableUntil())
                : null;
    }

    /** Null unless the refund stands failed for one of them. The notes say nothing of an orphan's method. */
    static @Nullable MethodLimit metBy(Payment payment, Refund refund) {
        Refund.Result result = refund.result();
        if (refund.entry().status() != LedgerState.Status.FAILED || result == null || result.failureCode() == null) {
            return null;
        }
        GatewayNotes notes = payment.refunds().noted();
        boolean late = !refund.isOrphan() && notes.isTooLateToRefund(result.at());
        return switch (result.failureCode()) {
            case "EXCEED_MAX_REFUND_DUE" -> MethodLimit.DEADLINE_PASSED;
            case "EXCEED_CANCEL_AMOUNT_DISCOUNT_AMOUNT" -> MethodLimit.DISCOUNT;
            case "NOT_ALLOWED_PARTIAL_REFUND" -> {
                if (late) {
                    yield MethodLimit.DEADLINE_PASSED;
                }
                yield notes.isInEscrow() ? MethodLimit.ESCROW : MethodLimit.WHOLE_ONLY;
            }
            // Toss does not say with which code each method refuses a late refund.
            default -> {
                RefundRefusal refusal = refund.calls().refusal();
                boolean refused = refusal != null && refusal.code().equals(result.failureCode());
                yield late && refused ? MethodLimit.DEADLINE_PASSED : null;
            }
        };
    }
}
