package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayRefund.Portion;
import dev.hanbeon.payment.lifecycle.GatewayNotes;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A claimed refund, as last committed, with what it would now ask for.
 *
 * @param portion absent for all that Toss holds
 * @param allowed false if it is for a part, and Toss refunds this charge only whole
 * @param freshKey whether nothing has been sent under the refund's idempotency key
 * @param lastRefundAt when the order's latest refund was recorded
 */
record Claim(
        Refund refund,
        @Nullable Portion portion,
        boolean allowed,
        boolean freshKey,
        @Nullable Instant lastRefundAt) {
    static Claim of(Payment payment, Refund refund, boolean freshKey) {
        GatewayNotes notes = payment.refunds().noted();
        Portion portion = portionOf(payment, refund);
        return new Claim(refund, portion, portion == null || !notes.wholeOnly(), freshKey, notes.lastCancelAt());
    }

    /** An earlier call may have taken effect, and a ban on parts may have ended. */
    boolean needsLookup() {
        return refund.entry().lastCallAt() != null || !allowed;
    }

    /** Null unless the answer is an error. A used key may only have replayed an older answer, so that does not count. */
    @Nullable
    RefundRefusal refusalIn(GatewayAnswer answer) {
        if (!(answer instanceof GatewayAnswer.Errored error)) {
            return null;
        }
        RefundRefusal earlier = refund.calls().refusal();
        int before =
                earlier != null && earlier.code().equals(error.code()) && earlier.isOf(portion) ? earlier.times() : 0;
        return new RefundRefusal(error.code(), error.recourse(), portion, before + (freshKey ? 1 : 0));
    }

    /** "Whatever remains" names no amount, unless Toss's balance still holds money that went back another way. */
    private static @Nullable Portion portionOf(Payment payment, Refund refund) {
        long paidAnotherWay = payment.refunds().paidAnotherWay();
        if (refund.isOrphan() || (refund.part() == null && paidAnotherWay == 0)) {
            return null;
        }
        RefundPart owed = RefundLedger.owed(payment, refund, Long.MAX_VALUE);
        long balanceAtToss = payment.balance() + paidAnotherWay;
        return payment.refunds().noted().wholeOnly() && owed.amount() == balanceAtToss
                ? null
                : new Portion(owed.amount(), owed.taxFreeAmount(), balanceAtToss);
    }
}
