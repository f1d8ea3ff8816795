package dev.hanbeon.showcase.story;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.BuyerApi;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.payment.AttemptView;
import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.util.Map;

/**
 * A buyer who is signed in to the local stack.
 *
 * @param token stands in for a shop's JWT
 */
public record LocalBuyer(String buyerId, String token, BuyerApi calls) {
    /** @param problem empty after a 200 or 202 */
    public record ConfirmReply(int status, JsonNode problem) {
        public JsonNode expect(int expected) {
            Surprise.unless(
                    status == expected,
                    "POST /v1/payments/confirm answers " + expected + ", not " + status + " " + problem);
            return problem;
        }
    }

    public static LocalBuyer signIn(HanbeonClient admin, String buyerId) {
        String token = admin.api()
                .post("/local/tokens", Map.of("subject", buyerId))
                .required("token")
                .asText();
        return new LocalBuyer(buyerId, token, new BuyerApi(admin.api().asBuyer(token)));
    }

    /** Opens an attempt and enters a card in Toss's window. Nothing is charged until the result is confirmed. */
    public ConfirmRequest passWindow(String orderId, TossSimulator toss, Card card) {
        AttemptView attempt = calls.openAttempt(orderId);
        String paymentKey = toss.authenticate(
                attempt.tossOrderId(), attempt.orderName(), attempt.amount(), attempt.taxFreeAmount(), card);
        return new ConfirmRequest(attempt.tossOrderId(), paymentKey, attempt.amount());
    }

    /** A refusal is returned and not thrown, because many stories expect one. */
    public ConfirmReply confirm(ConfirmRequest request) {
        try {
            boolean waits = calls.confirm(request).status() == PaymentStatus.WAITING_FOR_DEPOSIT;
            return new ConfirmReply(waits ? 202 : 200, Json.object());
        } catch (ApiException refusal) {
            return new ConfirmReply(refusal.status(), refusal.problem());
        }
    }
}
