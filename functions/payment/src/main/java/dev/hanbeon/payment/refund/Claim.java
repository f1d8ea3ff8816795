package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayAnswer.Recourse;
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
 * @param freshKey whether nothing has been sent under the refund's idempotency key
 * @param account set once the refund of a deposit is ready to be sent
 */
record Claim(
        Refund refund,
        @Nullable Portion portion,
        boolean freshKey,
        GatewayNotes notes,
        boolean ofDeposit,
        @Nullable BankAccount account) {
    static Claim of(RefundLedger ledger, Refund refund, boolean freshKey) {
        Payment payment = ledger.payment();
        return new Claim(
                refund,
                portionOf(payment, refund),
                freshKey,
                payment.refunds().noted(),
                new RefundWaits(ledger).isOfDeposit(refund),
                null);
    }

    Claim sendingTo(BankAccount buyers) {
        return new Claim(refund, portion, freshKey, notes, ofDeposit, buyers);
    }

    /** False if it is for a part, and Toss refunds this charge only whole. */
    boolean allowed() {
        return portion == null || !notes.wholeOnly();
    }

    /** When the order's latest refund was recorded. */
    @Nullable
    Instant lastRefundAt() {
        return notes.lastCancelAt();
    }

    /** An earlier call may have taken effect, a ban on parts may have ended, and a bank may have reversed a deposit. */
    boolean needsLookup() {
        return refund.entry().lastCallAt() != null || !allowed() || ofDeposit;
    }

    /** Null unless the answer is an error. A used key may only have replayed an older answer, so that does not count. */
    @Nullable
    RefundRefusal refusalIn(GatewayAnswer answer, boolean pastDeadline) {
        if (!(answer instanceof GatewayAnswer.Errored error)) {
            return null;
        }
        RefundRefusal earlier = refund.calls().refusal();
        int before =
                earlier != null && earlier.code().equals(error.code()) && earlier.isOf(portion) ? earlier.times() : 0;
        // Past the method's deadline, an error that reads like an outage will not pass, so it is not tried for a day.
        boolean hopeless = error instanceof GatewayAnswer.Unclear && error.recourse() == Recourse.LATER && pastDeadline;
        return new RefundRefusal(
                error.code(), hopeless ? Recourse.ONCE_MORE : error.recourse(), portion, before + (freshKey ? 1 : 0));
    }

    /** "Whatever remains" names no amount, unless Toss's balance still holds money that went back another way. */
    private static @Nullable Portion portionOf(Payment payment, Refund refund) {
        if (refund.isOrphan() || (refund.part() == null && payment.refunds().paidAnotherWay() == 0)) {
            return null;
        }
        long balanceAtToss = payment.balanceAtToss();
        // After a recovered transfer Toss may hold less than remains. It is asked for no more than it has.
        long limit = refund.part() == null && balanceAtToss > 0 ? balanceAtToss : Long.MAX_VALUE;
        RefundPart owed = RefundLedger.owed(payment, refund, limit);
        return payment.refunds().noted().wholeOnly() && owed.amount() == balanceAtToss
                ? null
                : new Portion(owed.amount(), owed.taxFreeAmount(), balanceAtToss);
    }
}
