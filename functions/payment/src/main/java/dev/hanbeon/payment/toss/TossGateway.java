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
        JsonNode payment = request.json().path("data");
        return new Notice(
                payment.path("paymentKey").asText(""),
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
