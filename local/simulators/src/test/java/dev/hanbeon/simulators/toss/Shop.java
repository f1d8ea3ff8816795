package dev.hanbeon.simulators.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A merchant with a simulator and a clock of its own. Time starts at noon on 1 March 2026 in Korea. */
final class Shop {
    static final String SECRET = "test_sk_shop";
    static final Instant START = Instant.parse("2026-03-01T03:00:00Z");

    final TossSimulator toss;
    private volatile Instant now = START;

    Shop() {
        this(Quirks.DEFAULT);
    }

    Shop(Quirk quirk, boolean on) {
        this(on ? Quirks.of(quirk) : Quirks.DEFAULT);
    }

    Shop(Quirks quirks) {
        toss = new TossSimulator(() -> now, 7, SECRET, quirks);
    }

    void pass(Duration time) {
        now = now.plus(time);
    }

    String authenticate(String orderId, Card card) {
        return toss.authenticate(orderId, "녹차 🍵", 11_000, 0, card);
    }

    /** A payment of 11,000 won whose confirm has been answered. */
    String confirmed(String orderId, Card card) {
        String key = authenticate(orderId, card);
        confirm(key);
        return key;
    }

    String paid() {
        return confirmed("order-1", Card.GOOD);
    }

    SimulatedPayment payment(String key) {
        return toss.books().payment(key).orElseThrow();
    }

    ProviderRequest confirmRequest(String key, String idempotencyKey) {
        SimulatedPayment payment = payment(key);
        String body =
                "{'paymentKey':'%s','orderId':'%s','amount':%d}".formatted(key, payment.orderId(), payment.amount());
        return post("/v1/payments/confirm", body, idempotencyKey);
    }

    Outcome confirm(String key) {
        return confirm(key, null);
    }

    Outcome confirm(String key, String idempotencyKey) {
        return toss.handle(confirmRequest(key, idempotencyKey));
    }

    /** Waits a second first, as Toss refuses quicker cancels. */
    Outcome cancel(String key, String fields) {
        pass(Duration.ofSeconds(1));
        return cancelAtOnce(key, fields, null);
    }

    Outcome cancelAtOnce(String key, String fields, String idempotencyKey) {
        String body = "{'cancelReason':'환불 r-1'" + (fields.isEmpty() ? "" : "," + fields) + "}";
        return toss.handle(post("/v1/payments/" + key + "/cancel", body, idempotencyKey));
    }

    JsonNode issueReceipt() {
        String body =
                "{'orderId':'order-1','orderName':'녹차','amount':11000,'type':'소득공제','customerIdentityNumber':'01012345678'}";
        return json(toss.handle(post("/v1/cash-receipts", body, null)));
    }

    JsonNode cancelReceipt(JsonNode issued, String body) {
        return json(
                toss.handle(post("/v1/cash-receipts/" + issued.get("receiptKey").asText() + "/cancel", body, null)));
    }

    /** Of the first day. */
    JsonNode receipts(String query) {
        return json(get("/v1/cash-receipts?requestDate=2026-03-01" + query));
    }

    Outcome lookUp(String key) {
        return get("/v1/payments/" + key);
    }

    Outcome get(String target) {
        return toss.handle(
                new ProviderRequest("GET", target, Map.of("Authorization", ProviderRequest.basicAuth(SECRET)), ""));
    }

    static ProviderRequest post(String target, String singleQuotedJson, String idempotencyKey) {
        Map<String, String> headers = new HashMap<>(Map.of("authorization", ProviderRequest.basicAuth(SECRET)));
        if (idempotencyKey != null) {
            headers.put("Idempotency-Key", idempotencyKey);
        }
        return new ProviderRequest("POST", target, headers, singleQuotedJson.replace('\'', '"'));
    }

    static ProviderRequest withHeader(ProviderRequest request, String name, String value) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(request.headers());
        headers.put(name, value);
        return new ProviderRequest(request.method(), request.target(), headers, request.body());
    }

    static JsonNode json(Outcome outcome) {
        return TossJson.parse(((Reply) outcome).body());
    }

    /** Such as "200 DONE", "404 NOT_FOUND_PAYMENT", "502 text/html" or "CLOSE". */
    static String gist(Outcome outcome) {
        if (!(outcome instanceof Reply reply)) {
            return outcome.toString();
        }
        return reply.status() + " "
                + json(reply)
                        .path(reply.status() == 200 ? "status" : "code")
                        .asText(reply.headers().get("Content-Type"));
    }
}
