package dev.hanbeon.payment.refund.desk;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.refund.ChargeLookup;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundWorker;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import org.jspecify.annotations.Nullable;

/** An operator asks Toss about a refund, and is told what Toss said and what to do next. */
public final class RefundLookup {
    enum Lookup {
        ANSWERED,
        NO_ANSWER
    }

    enum Finding {
        REFUNDED,
        NOT_REFUNDED,
        IN_PROGRESS,
        NO_CHARGE
    }

    enum NextStep {
        NONE,
        WAIT,
        ASK_AGAIN,
        CLOSE_AS_FAILED,
        RETRY_OR_PAY
    }

    record AtToss(
            Finding finding,
            @Nullable String status,
            @Nullable Long balance) {}

    record Report(
            @JsonUnwrapped RefundDesk.Detail refund,
            Lookup lookup,
            @Nullable String lookupError,
            @Nullable AtToss atToss,
            NextStep nextStep) {}

    private RefundLookup() {}

    public static Response handle(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        RefundDesk desk = RefundDesk.of(ports, request);
        Refund before = desk.decide((tx, history) -> begin(tx, history.refund(), by));
        GatewayAnswer answer = RefundWorker.lookUpNow(ports, desk.orderId(), desk.refundId())
                .orElseGet(() -> ChargeLookup.ask(ports, before));
        return Response.ok(desk.decide((tx, history) -> {
            AtToss atToss = atToss(tx, history.refund(), answer);
            return new Report(
                    RefundDesk.detail(desk.ledger(tx).payment(), history),
                    atToss == null ? Lookup.NO_ANSWER : Lookup.ANSWERED,
                    atToss == null ? answer.code() : null,
                    atToss,
                    nextStep(history.refund(), atToss));
        }));
    }

    /** Null if Toss gave no answer. */
    static @Nullable AtToss atToss(Tx tx, Refund refund, GatewayAnswer answer) {
        GatewayPayment shown = refund.charge().shownIn(refund.orderId(), answer).orElse(null);
        if (shown == null) {
            if (answer instanceof GatewayAnswer.Shown) {
                return new AtToss(Finding.NO_CHARGE, answer.code(), null);
            }
            return answer.isAbsent() ? new AtToss(Finding.NO_CHARGE, null, null) : null;
        }
        Finding unpaid = shown.hasUnfinishedCancel() ? Finding.IN_PROGRESS : Finding.NOT_REFUNDED;
        return new AtToss(
                ShownRefunds.showsPaid(tx, refund, shown) ? Finding.REFUNDED : unpaid,
                shown.status(),
                refund.charge().inWon(shown.totalAmount() - shown.refunded()));
    }

    /** Only a recheck holds a settled row against what Toss shows. */
    private static Refund begin(Tx tx, Refund refund, Audit by) {
        if (refund.entry().isSettled()) {
            Recheck.request(tx, refund.orderId(), refund.charge().attempt(), tx.now());
        }
        AdminAction.record(tx, refund.orderId(), AdminAction.Kind.LOOK_UP, refund.refundId(), by, null);
        return refund;
    }

    private static NextStep nextStep(Refund refund, @Nullable AtToss atToss) {
        if (atToss == null) {
            return NextStep.ASK_AGAIN;
        }
        return switch (refund.entry().status()) {
            case SUCCEEDED, WITHDRAWN -> NextStep.NONE;
            case REQUESTED, CLAIMED -> NextStep.WAIT;
            case FAILED -> atToss.finding() == Finding.IN_PROGRESS ? NextStep.ASK_AGAIN : NextStep.RETRY_OR_PAY;
            case UNRESOLVED -> nextStepOfUnresolved(refund.entry().needsOperator(), atToss.finding());
        };
    }

    private static NextStep nextStepOfUnresolved(boolean needsOperator, Finding finding) {
        if (finding == Finding.NO_CHARGE || (needsOperator && finding == Finding.NOT_REFUNDED)) {
            return NextStep.CLOSE_AS_FAILED;
        }
        return needsOperator ? NextStep.ASK_AGAIN : NextStep.WAIT;
    }
}
