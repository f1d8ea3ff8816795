package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookInboxTest {
    @RegisterExtension
    final OpenShop shop = new OpenShop();

    @Test
    void anOrdersPageShowsItsOwnWebhooksAlsoAfterTheClockHasMoved() {
        Visitor visitor = new Visitor(shop, 1);
        String paid = visitor.order();
        visitor.pay(paid);
        visitor.press("faults/clock", "seconds={}", 3600);
        String cancelled = visitor.order();
        visitor.press("orders/" + cancelled + "/cancel", "");

        assertThat(received(visitor, "/shop/orders/" + paid))
                .contains("order.paid")
                .doesNotContain("order.cancelled");
        assertThat(received(visitor, "/shop/webhooks")).contains("order.paid", "order.cancelled");
    }

    @Test
    void theShopIsNoEndpointUntilSomebodyOpensIt() {
        shop.admin.post("/admin/stock/tea/adjustments", Map.of("delta", 1), "stock");
        Map<String, Object> gift = Map.of("sku", "tea", "name", "Tea", "quantity", 1, "unitPrice", 0);
        String orderId = shop.admin
                .post("/admin/orders", Map.of("buyerId", "kim", "items", List.of(gift)), "order")
                .path("orderId")
                .asText();
        shop.stack.backend().awaitIdle();

        assertThat(shop.admin.get("/admin/orders/" + orderId).path("status").asText())
                .isEqualTo("PAID");
        assertThat(shop.admin.get("/admin/webhook-deliveries").path("items")).isEmpty();
        assertThat(shop.admin.get("/admin/webhook-endpoints").path("items")).isEmpty();

        Visitor visitor = new Visitor(shop, 1);
        shop.admin.post("/admin/orders/" + orderId + "/cancel", Map.of("actor", "me"));
        shop.stack.backend().awaitIdle();
        assertThat(received(visitor, "/shop/webhooks"))
                .contains("order.cancelled")
                .doesNotContain("order.paid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1,AAAA", "unsigned"})
    void oneThatHanbeonDidNotSignIsRefusedAndNotShown(String signature) {
        Visitor visitor = new Visitor(shop, 1);
        String event = "{\"type\":\"order.paid\",\"occurredAt\":\"2027-01-01T00:00:00Z\",\"data\":{}}";
        String now = Long.toString(Instant.now().getEpochSecond());

        assertThat(visitor.post(
                                "/shop/webhooks",
                                event,
                                "webhook-id",
                                "x",
                                "webhook-timestamp",
                                now,
                                "webhook-signature",
                                signature)
                        .statusCode())
                .isEqualTo(401);
        assertThat(received(visitor, "/shop/webhooks")).contains("None has arrived.");
    }

    private static String received(Visitor visitor, String page) {
        String html = visitor.get(page).body();
        return html.substring(html.indexOf("id=\"received\""), html.indexOf("</main>"));
    }
}
