package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.Portion;
import dev.hanbeon.payment.lifecycle.GatewayNotes;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A claimed refund, as last committed, with the cancel that it would now send.
 *
 * @param portion absent for all that Toss holds
 * @param allowed false if it is for a part, and Toss cancels this charge only whole
 * @param freshKey whether nothing has been sent under the refund's idempotency key
 * @param lastCancelAt when the order's latest cancel was recorded
 */
record Claim(
        Refund refund,
        @Nullable Portion portion,
        boolean allowed,
        boolean freshKey,
        @Nullable Instant lastCancelAt) {
    static Claim of(Payment payment, Refund refund, boolean freshKey) {
        GatewayNotes notes = payment.refunds().noted();
        Portion portion = portionOf(payment, refund);
        return new Claim(refund, portion, portion == null || !notes.wholeOnly(), freshKey, notes.lastCancelAt());
    }

    /** An earlier call may have taken effect, and a ban on parts may have ended. */
    boolean needsLookup() {
        return refund.entry().lastCallAt() != null || !allowed;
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
