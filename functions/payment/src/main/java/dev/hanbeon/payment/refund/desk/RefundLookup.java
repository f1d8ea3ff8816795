package dev.hanbeon.payment.refund.desk;

import dev.hanbeon.contracts.api.payment.RefundView.AtToss;
import dev.hanbeon.contracts.api.payment.RefundView.Finding;
import dev.hanbeon.contracts.api.payment.RefundView.Lookup;
import dev.hanbeon.contracts.api.payment.RefundView.NextStep;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundDispatcher;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import org.jspecify.annotations.Nullable;

/** An operator asks Toss about a refund, and is told what Toss said and what to do next. */
public record RefundLookup(Gateway gateway) {

    public Response handle(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        RefundDesk desk = RefundDesk.of(ports, request);
        Refund before = desk.decide((tx, history) -> begin(tx, history.refund(), by));
        RefundDispatcher refunds = new RefundDispatcher(gateway);
        GatewayAnswer answer = refunds.lookUpNow(ports, desk.orderId(), desk.refundId())
                .orElseGet(() -> refunds.lookUpCharge(ports, before));
        return Response.ok(desk.decide((tx, history) -> {
            AtToss atToss = atToss(tx, history.refund(), answer);
            return RefundLedgerViews.withHistory(desk.ledger(tx).payment(), history)
                    .with(b -> b.lookup(atToss == null ? Lookup.NO_ANSWER : Lookup.ANSWERED)
                            .lookupError(atToss == null ? answer.code() : null)
                            .atToss(atToss)
                            .nextStep(nextStep(history.refund(), atToss)));
        }));
    }

    /** Null if Toss gave no answer. */
    static @Nullable AtToss atToss(Tx tx, Refund refund, GatewayAnswer answer) {
        GatewayPayment shown = refund.charge().shownIn(refund.orderId(), answer).orElse(null);
        if (shown == null) {
            if (answer instanceof GatewayAnswer.Shown) {
                return new AtToss(Finding.NO_CHARGE, answer.code(), null);
            }
            return answer instanceof GatewayAnswer.Absent ? new AtToss(Finding.NO_CHARGE, null, null) : null;
        }
        boolean underWay = shown.hasPendingRefund() || refund.entry().status() == LedgerState.Status.IN_TRANSIT;
        Finding unpaid = underWay ? Finding.IN_PROGRESS : Finding.NOT_REFUNDED;
        return new AtToss(
                ShownRefunds.showsPaid(tx, refund, shown) ? Finding.REFUNDED : unpaid,
                shown.status(),
                refund.charge().inWon(shown.totalAmount() - shown.refunded()));
    }

    /** Only a recheck holds a settled row against what Toss shows. */
    private static Refund begin(Tx tx, Refund refund, Audit by) {
        if (refund.entry().isSettled()) {
            Rechecks.request(tx, refund.orderId(), refund.charge().attempt(), tx.now());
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
            case NEEDS_ACCOUNT -> NextStep.GIVE_ACCOUNT;
            case IN_TRANSIT -> refund.entry().needsOperator() ? NextStep.ASK_TOSS : NextStep.WAIT;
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
