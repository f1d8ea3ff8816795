package dev.hanbeon.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.simulators.toss.Card;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Buys one line by the three calls that a storefront must make. Its id and the product's name have real lengths. */
public record Buyer(Rig rig, int number) {
    private static final String PRODUCT = "보성 유기농 녹차 선물 세트 100g";
    private static final int PRICE = 32_000;
    private static final int PRODUCTS = 20;
    private static final Duration AT_TOSS = Duration.ofSeconds(30);

    public record Authenticated(String tossOrderId, String paymentKey) {}

    public static void stockTheShop(Rig rig) {
        for (int product = 0; product < PRODUCTS; product++) {
            rig.call("shop", "PUT", "/admin/products/" + skuOf(product), Map.of("name", PRODUCT, "price", PRICE));
            rig.call("shop", "POST", "/admin/stock/" + skuOf(product) + "/adjustments", Map.of("delta", 1_000_000));
        }
    }

    /** Returns the order's id once it is paid, and Toss has sent its webhook. */
    public String buy() {
        String orderId = order();
        Authenticated paid = authenticate(orderId);
        confirm(paid);
        Map<String, ?> payment =
                Map.of("orderId", paid.tossOrderId(), "paymentKey", paid.paymentKey(), "status", "DONE");
        rig.call("toss", "POST", "/webhooks/toss", Map.of("data", payment));
        return orderId;
    }

    /** Returns the order's id once it is payable. */
    public String order() {
        String orderId = post("/v1/orders", Map.of("items", List.of(Map.of("sku", skuOf(number), "quantity", 1))))
                .path("orderId")
                .asText();
        rig.await(
                "a payable order",
                () -> rig.cloud().table("payment").get(Payment.keyOf(orderId)).isPresent());
        return orderId;
    }

    /** Opens an attempt and goes through Toss's window. */
    public Authenticated authenticate(String orderId) {
        JsonNode attempt = post("/v1/payments/" + orderId + "/attempts", Map.of());
        rig.sleep(AT_TOSS);
        String tossOrderId = attempt.path("tossOrderId").asText();
        String orderName = attempt.path("orderName").asText();
        return new Authenticated(tossOrderId, rig.toss().authenticate(tossOrderId, orderName, PRICE, 0, Card.GOOD));
    }

    public void confirm(Authenticated paid) {
        post(
                "/v1/payments/confirm",
                Map.of("tossOrderId", paid.tossOrderId(), "paymentKey", paid.paymentKey(), "amount", PRICE));
    }

    public void cancel(String orderId) {
        post("/v1/orders/" + orderId + "/cancel", Map.of());
    }

    private JsonNode post(String path, Map<String, ?> body) {
        String id = UUID.nameUUIDFromBytes(("buyer " + number).getBytes(UTF_8)).toString();
        return rig.call(id, "POST", path, body);
    }

    private static String skuOf(int number) {
        return "TEA-GIFT-" + (1000 + number % PRODUCTS);
    }
}
