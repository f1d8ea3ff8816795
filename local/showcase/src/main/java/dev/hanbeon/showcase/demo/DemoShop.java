package dev.hanbeon.showcase.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.ports.JdkTransport;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.backend.Backend;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The demo's shop as its buyer and its operator see it: one product, one coupon, and only the HTTP API. */
final class DemoShop {
    static final String SKU = "tea";
    static final int STOCK = 20;
    static final long PRICE = 12_000;
    static final String COUPON = "WELCOME";
    static final long DISCOUNT = 2_000;

    private static final int STEP_SECONDS = 10;
    private static final int MAX_WAIT_SECONDS = 3600;

    private final Client buyer;
    private final Client operator;
    private final Backend backend;
    private final List<String> orderIds = new ArrayList<>();

    DemoShop(URI url, Backend backend) {
        Transport http = new JdkTransport();
        this.buyer = new Client(http, url, "buyer", false);
        this.operator = new Client(http, url, "operator", true);
        this.backend = backend;
    }

    void open() {
        operator.put("/admin/products/" + SKU, Map.of("name", "Green tea", "price", PRICE))
                .expect(200);
        operator.post("/admin/stock/" + SKU + "/adjustments", Map.of("delta", STOCK))
                .expect(200);
        operator.put("/admin/coupons/" + COUPON, Map.of("type", "FIXED", "value", DISCOUNT, "maxUses", 1))
                .expect(200);
    }

    /** Returns the order's id. */
    String order(int quantity, String... couponCodes) {
        Map<String, ?> order =
                Map.of("items", List.of(Map.of("sku", SKU, "quantity", quantity)), "couponCodes", List.of(couponCodes));
        String orderId =
                buyer.post("/v1/orders", order).expect(201).path("orderId").asText();
        orderIds.add(orderId);
        backend.awaitIdle();
        return orderId;
    }

    Client.Answer pay(String orderId) {
        return pay(orderId, Map.of());
    }

    /** Opens an attempt, authenticates at Toss as the browser would, and confirms. */
    Client.Answer pay(String orderId, Map<String, String> card) {
        JsonNode attempt =
                buyer.post("/v1/payments/" + orderId + "/attempts", Map.of()).expect(201);
        Map<String, Object> browser = new LinkedHashMap<>(card);
        browser.put("orderId", attempt.path("tossOrderId"));
        browser.put("orderName", attempt.path("orderName"));
        browser.put("amount", attempt.path("amount"));
        JsonNode paymentKey =
                buyer.post("/local/toss/authenticate", browser).expect(200).path("paymentKey");
        Client.Answer answer = buyer.post(
                "/v1/payments/confirm",
                Map.of(
                        "tossOrderId",
                        attempt.path("tossOrderId"),
                        "paymentKey",
                        paymentKey,
                        "amount",
                        attempt.path("amount")));
        backend.awaitIdle();
        return answer;
    }

    void cancel(String orderId) {
        buyer.post("/v1/orders/" + orderId + "/cancel", Map.of()).expect(200);
        backend.awaitIdle();
    }

    /** Moves the clock until something is so. */
    void waitUntil(String what, BooleanSupplier holds) {
        for (int waited = 0; !holds.getAsBoolean(); waited += STEP_SECONDS) {
            Surprise.unless(waited < MAX_WAIT_SECONDS, what + " within an hour");
            operator.post("/local/clock/advance", Map.of("seconds", STEP_SECONDS))
                    .expect(200);
        }
    }

    List<String> orderIds() {
        return List.copyOf(orderIds);
    }

    JsonNode buyersView(String orderId) {
        return buyer.get("/v1/orders/" + orderId).expect(200);
    }

    JsonNode adminOrder(String orderId) {
        return operator.get("/admin/orders/" + orderId).expect(200);
    }

    JsonNode adminPayment(String orderId) {
        return operator.get("/admin/payments/" + orderId).expect(200);
    }

    long available() {
        return operator.get("/admin/stock/" + SKU).expect(200).path("available").asLong();
    }

    long couponUses() {
        return operator.get("/admin/coupons/" + COUPON)
                .expect(200)
                .required("uses")
                .asLong();
    }

    int deadLetters() {
        return operator.get("/local/dead-letters").expect(200).required("items").size();
    }
}
