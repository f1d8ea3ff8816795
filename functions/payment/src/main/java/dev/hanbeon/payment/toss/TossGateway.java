package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;

/** Toss Payments as Payment's gateway. Toss's statuses, error codes, paths and JSON are known in this package alone. */
public final class TossGateway implements Gateway {
    @Override
    public GatewayClient connect(Ports ports) {
        return new TossClient(ports);
    }

    @Override
    public ChargeState stateOf(String status) {
        return TossReplies.stateOf(status);
    }

    @Override
    public Notice readWebhook(Request request) {
        JsonNode body = request.json();
        // DEPOSIT_CALLBACK is flat, and has no eventType.
        boolean flat = !body.has("data");
        JsonNode payment = flat ? body : body.path("data");
        return new Notice(
                flat ? "" : payment.path("paymentKey").asText(""),
                flat ? TossAccounts.secretDigest(body) : null,
                payment.path("orderId").asText(""),
                stateOf(payment.path("status").asText("")));
    }

    @Override
    public String sampleApproval(ConfirmRequest confirm, Instant at) {
        return Json.write(Json.object()
                .put("paymentKey", confirm.paymentKey())
                .put("orderId", confirm.tossOrderId())
                .put("status", "DONE")
                .put("version", TossReplies.OLDEST_VERSION)
                .put("taxFreeAmount", 0)
                .put("totalAmount", confirm.amount())
                .put("approvedAt", at.atOffset(TossClient.KOREA).toString())
                .put("lastTransactionKey", confirm.paymentKey()));
    }
}
