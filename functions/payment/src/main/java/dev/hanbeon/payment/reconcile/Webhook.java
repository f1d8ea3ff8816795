package dev.hanbeon.payment.reconcile;

import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.Map;

/** Toss's webhook is unsigned, so nothing in it is believed. At most it makes us ask Toss. */
public record Webhook(Gateway gateway) {

    /** Always the same answer, so that Toss does not repeat itself and a stranger learns nothing from it. */
    public Response receive(Ports ports, Request request) {
        Gateway.Notice notice = gateway.readWebhook(request);
        AttemptId.parse(notice.orderId())
                .ifPresent(attempt -> ports.update(tx -> Approval.find(tx, attempt.orderId(), attempt.number())
                        .filter(approval -> approval.charge().paymentKey().equals(notice.paymentKey()))
                        .filter(approval -> isNews(tx, attempt.orderId(), approval, notice.state()))
                        .ifPresent(approval -> Rechecks.hint(tx, attempt.orderId(), attempt.number()))));
        return Response.ok(Map.of());
    }

    /** What every ordinary payment, decline and full refund reports is known already, or about to be. */
    private static boolean isNews(Tx tx, String orderId, Approval approval, ChargeState reported) {
        return switch (approval.entry().status()) {
            case SUCCEEDED ->
                reported != ChargeState.CHARGED
                        && new RefundLedger(tx, orderId).payment().refunds().throughToss()
                                < approval.charge().amount();
            case FAILED, WITHDRAWN -> reported != ChargeState.FAILED;
            case CLAIMED ->
                approval.entry().lastError() != null
                        || (reported != ChargeState.FAILED && reported != ChargeState.CHARGED);
            case REQUESTED, UNRESOLVED -> true;
        };
    }
}
