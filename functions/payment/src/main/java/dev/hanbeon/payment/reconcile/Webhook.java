package dev.hanbeon.payment.reconcile;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Approvals;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;

/** Toss's webhook is unsigned, so nothing in it is believed. At most it makes us ask Toss. */
public final class Webhook {
    private Webhook() {}

    /** Always the same answer, so that Toss does not repeat itself and a stranger learns nothing from it. */
    public static Response receive(Ports ports, Request request) {
        JsonNode payment = request.json().path("data");
        String paymentKey = payment.path("paymentKey").asText("");
        String status = payment.path("status").asText("");
        AttemptId.parse(payment.path("orderId").asText(""))
                .ifPresent(attempt -> ports.update(tx -> Approvals.find(tx, attempt.orderId(), attempt.number())
                        .filter(approval -> approval.charge().paymentKey().equals(paymentKey))
                        .filter(approval -> isNews(tx, attempt.orderId(), approval, status))
                        .ifPresent(approval -> Recheck.hint(tx, attempt.orderId(), attempt.number()))));
        return Response.ok(Json.object());
    }

    /** What every ordinary payment, decline and full refund reports is known already, or about to be. */
    private static boolean isNews(Tx tx, String orderId, Approval approval, String status) {
        boolean uncharged = status.equals("ABORTED") || status.equals("EXPIRED");
        return switch (approval.entry().status()) {
            case SUCCEEDED ->
                !status.equals("DONE")
                        && new RefundLedger(tx, orderId).payment().refunds().throughToss()
                                < approval.charge().amount();
            case FAILED, WITHDRAWN -> !uncharged;
            case CLAIMED -> approval.entry().lastError() != null || !(uncharged || status.equals("DONE"));
            case REQUESTED, UNRESOLVED -> true;
        };
    }
}
