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
public final class Buyer {
    private static final String PRODUCT = "보성 유기농 녹차 선물 세트 100g";
    private static final int PRICE = 32_000;
    private static final int PRODUCTS = 20;
    private static final Duration AT_TOSS = Duration.ofSeconds(30);

    private final Rig rig;
    private final String id;
    private final String sku;

    public Buyer(Rig rig, int number) {
        this.rig = rig;
        this.id = UUID.nameUUIDFromBytes(("buyer " + number).getBytes(UTF_8)).toString();
        this.sku = skuOf(number);
    }

    public static void stockTheShop(Rig rig) {
        for (int product = 0; product < PRODUCTS; product++) {
            rig.call("shop", "PUT", "/admin/products/" + skuOf(product), Map.of("name", PRODUCT, "price", PRICE));
            rig.call("shop", "POST", "/admin/stock/" + skuOf(product) + "/adjustments", Map.of("delta", 1_000_000));
        }
    }

    /** Returns the order's id once it is paid, and Toss has sent its webhook. */
    public String buy() {
        String orderId = order();
        Map<String, ?> paid = authenticate(orderId);
        confirm(paid);
        Map<String, ?> payment = Map.of(
                "orderId",
                String.valueOf(paid.get("tossOrderId")),
                "paymentKey",
                String.valueOf(paid.get("paymentKey")),
                "status",
                "DONE");
        rig.call("toss", "POST", "/webhooks/toss", Map.of("data", payment));
        return orderId;
    }

    /** Returns the order's id once it is payable. */
    public String order() {
        String orderId = rig.call(id, "POST", "/v1/orders", Map.of("items", List.of(Map.of("sku", sku, "quantity", 1))))
                .path("orderId")
                .asText();
        rig.await(
                "a payable order",
                () -> rig.cloud().table("payment").get(Payment.keyOf(orderId)).isPresent());
        return orderId;
    }

    /** Opens an attempt and goes through Toss's window. Returns the body for {@link #confirm}. */
    public Map<String, ?> authenticate(String orderId) {
        JsonNode attempt = rig.call(id, "POST", "/v1/payments/" + orderId + "/attempts", Map.of());
        rig.sleep(AT_TOSS);
        String tossOrderId = attempt.path("tossOrderId").asText();
        String paymentKey =
                rig.toss().authenticate(tossOrderId, attempt.path("orderName").asText(), PRICE, 0, Card.GOOD);
        return Map.of("tossOrderId", tossOrderId, "paymentKey", paymentKey, "amount", PRICE);
    }

    public void confirm(Map<String, ?> body) {
        rig.call(id, "POST", "/v1/payments/confirm", body);
    }

    public void cancel(String orderId) {
        rig.call(id, "POST", "/v1/orders/" + orderId + "/cancel", Map.of());
    }

    public String id() {
        return id;
    }

    private static String skuOf(int number) {
        return "TEA-GIFT-" + (1000 + number % PRODUCTS);
    }
}
