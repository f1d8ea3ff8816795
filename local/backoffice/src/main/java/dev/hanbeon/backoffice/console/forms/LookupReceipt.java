package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.api.payment.RefundView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What Toss said when it was asked about a row, if anything, and what to do next. */
final class LookupReceipt {
    private LookupReceipt() {}

    static Notice ofRefund(Visit visit, RefundView reply) {
        String next = visit.say("lookup.next." + reply.nextStep());
        if (reply.lookup() != RefundView.Lookup.ANSWERED) {
            return unanswered(visit, reply.lookup() == RefundView.Lookup.NO_ANSWER, reply.lookupError(), next);
        }
        String finding =
                reply.atToss() == null ? "SETTLED" : reply.atToss().finding().name();
        return new Notice(toneOf(reply.status()), visit.say("lookup." + finding), next);
    }

    static Notice ofCharge(Visit visit, ApprovalView reply) {
        if (reply.lookup() != ApprovalView.Lookup.ANSWERED) {
            boolean asked = reply.lookup() == ApprovalView.Lookup.NO_ANSWER;
            return unanswered(visit, asked, reply.tossAnswer(), visit.say("lookup.next.ASK_AGAIN"));
        }
        String said = visit.say("lookup.charge", Objects.toString(reply.tossAnswer(), ""));
        Enum<?> standing = OrderFacts.merelyWaits(reply) ? PaymentStatus.WAITING_FOR_DEPOSIT : reply.status();
        return new Notice(toneOf(reply.status()), said, visit.say("lookup.standing", visit.code(standing)));
    }

    private static String toneOf(LedgerStatus status) {
        return status == LedgerStatus.SUCCEEDED ? "good" : "info";
    }

    private static Notice unanswered(Visit visit, boolean asked, @Nullable String error, String next) {
        String text = asked ? visit.say("lookup.noAnswer", Objects.toString(error, "")) : visit.say("lookup.notAsked");
        return new Notice("warn", text, next);
    }
}
