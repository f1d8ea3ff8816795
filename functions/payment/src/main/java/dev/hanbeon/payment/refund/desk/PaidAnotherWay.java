package dev.hanbeon.payment.refund.desk;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.payment.PaidAnotherWayRequest;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.OperatorStatement;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import java.time.Instant;
import java.util.Objects;

/** An operator's word that a failed refund needs nothing more from Toss. Without an amount, they paid all it owes. */
record PaidAnotherWay(PaidAnotherWayRequest asked, OperatorStatement word) {
    static PaidAnotherWay read(Request request, Instant now) {
        PaidAnotherWayRequest asked = request.body(body -> new PaidAnotherWayRequest(
                body.optionalInteger("amount", 0, Long.MAX_VALUE),
                body.optionalInteger("refundedMeanwhile", 0, Long.MAX_VALUE),
                RefundDesk.expectedGeneration(body),
                OperatorStatement.readEvidence(body, now),
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON)));
        return new PaidAnotherWay(
                asked, OperatorStatement.of(request, asked.evidence(), asked.actor(), asked.reason(), now));
    }

    boolean isOfNothing() {
        return Objects.equals(asked.amount(), 0L);
    }

    boolean isRecorded(RefundHistory history) {
        Refund.Result result = history.refund().result();
        Long amount = asked.amount();
        return result != null
                && history.holds(AdminAction.Kind.PAID_ANOTHER_WAY, word.by(), word.evidence())
                && (amount == null
                        || amount == result.amount()
                        || (isOfNothing() && history.refund().part() == null));
    }

    /** Only a partial refund may end with less than it owes: the others must leave their charge empty. */
    RefundPart paid(RefundLedger ledger, RefundHistory history, long refundedMeanwhile) {
        Refund refund = history.refund();
        if (refund.charge().currency() != null) {
            return paidInForeignMoney(ledger, history, refundedMeanwhile);
        }
        Long amount = asked.amount();
        long owed = ledger.owed(refund).amount();
        long rest = Math.min(owed, Math.max(0, requireNonNull(refund.result()).amount() - refundedMeanwhile));
        if (refundedMeanwhile > 0
                && !Objects.equals(asked.refundedMeanwhile(), refundedMeanwhile)
                && (amount == null || amount > rest)) {
            throw history.conflict("Toss has refunded " + refundedMeanwhile + " won of this charge since the failure,"
                            + " which leaves " + rest + " to pay. Record that amount, or send refundedMeanwhile if"
                            + " Toss's refund was for something else.")
                    .with("owedAmount", rest)
                    .with("refundedMeanwhile", refundedMeanwhile);
        }
        if (owed == 0) {
            requireNothing(history);
        }
        long paid = amount == null ? owed : amount;
        if (paid > owed || (paid < owed && refund.part() == null)) {
            throw wrongAmount(history, "This refund now owes " + owed + " won, not " + paid + ".", owed);
        }
        return RefundLedger.owed(ledger.payment(), refund, paid);
    }

    void requireNothing(RefundHistory history) {
        if (!isOfNothing()) {
            throw wrongAmount(history, "The buyer is owed nothing more for this refund. Pay nothing, and record 0.", 0);
        }
    }

    /** For a transfer that has bounced, which Toss counts as refunded in full. */
    void requireWhole(RefundHistory history, long bounced) {
        Long amount = asked.amount();
        if (amount != null && amount != bounced) {
            throw wrongAmount(history, "The bank turned " + bounced + " won away, not " + amount + ".", bounced);
        }
    }

    /** It ends whole, and counts as 0 won. */
    private RefundPart paidInForeignMoney(RefundLedger ledger, RefundHistory history, long refundedMeanwhile) {
        if (asked.amount() != null && !isOfNothing()) {
            throw wrongAmount(history, "This charge is not in won. Record 0, and put the sum in the evidence.", 0);
        }
        if (refundedMeanwhile > 0 && asked.refundedMeanwhile() == null) {
            throw history.conflict("Toss has refunded part of this charge since the failure. Pay only the refund's"
                            + " foreignAmount, and record that with a refundedMeanwhile of 0.")
                    .with("refundedMeanwhile", 0);
        }
        return ledger.owed(history.refund());
    }

    private static Problem wrongAmount(RefundHistory history, String detail, long owed) {
        return history.conflict(detail).with("field", "amount").with("owedAmount", owed);
    }
}
