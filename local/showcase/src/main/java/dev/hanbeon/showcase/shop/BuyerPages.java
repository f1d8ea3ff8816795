package dev.hanbeon.showcase.shop;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.web.Policy;
import java.util.List;
import java.util.Map;

/**
 * The storefront. It reads and cancels through {@code /v1} with the visitor's own token. Ordering and paying are left
 * to the browser, in {@code checkout.js}.
 *
 * @param tossClientKey empty unless payments open Toss's real window
 */
record BuyerPages(Pages pages, Catalog catalog, String tossClientKey) {
    private static final String TOSS = "https://*.tosspayments.com";
    private static final Policy WITH_TOSS_SDK = Policy.STRICT
            .allowing("script-src", "https://js.tosspayments.com")
            .allowing("connect-src", TOSS)
            .allowing("frame-src", TOSS)
            .allowing("form-action", TOSS)
            .allowing("img-src", TOSS);

    void products(ShopVisit visit) {
        pages.render(visit, "products", Map.of("products", catalog.products()));
    }

    void orders(ShopVisit visit) {
        JsonNode page = page(visit, "/v1/orders");
        List<BuyersOrder> orders = page.path("items")
                .valueStream()
                .map(order -> BuyersOrder.around(visit.buyer(), order))
                .toList();
        pages.render(visit, "orders", Map.of("page", page, "orders", orders));
    }

    void feed(ShopVisit visit) {
        pages.render(visit, "feed", Map.of("page", page(visit, "/v1/notifications")));
    }

    /** Also Toss's {@code failUrl}, where {@code code} says what went wrong in the browser. */
    void order(ShopVisit visit) {
        BuyersOrder order = ownOrder(visit);
        String code = visit.field("code");
        if (!tossClientKey.isEmpty()) {
            WITH_TOSS_SDK.applyTo(visit.http());
        }
        pages.render(
                visit,
                "order",
                Map.of("own", order, "code", code.matches("[A-Z_]{1,80}") ? code : "", "tossClientKey", tossClientKey),
                order.orderId());
    }

    /** Toss's {@code successUrl}. */
    void confirming(ShopVisit visit) {
        BuyersOrder order = ownOrder(visit);
        pages.render(visit, "confirming", Map.of("own", order), order.orderId());
    }

    void cancel(ShopVisit visit) {
        String orderId = ownOrder(visit).orderId();
        Client.Answer answer = visit.buyer().post(path("/v1/orders/{}/cancel", orderId), Map.of());
        if (answer.status() == 409) {
            throw new Refused(409, "tooLate");
        }
        answer.expect(200);
    }

    private static BuyersOrder ownOrder(ShopVisit visit) {
        return BuyersOrder.read(visit.buyer(), visit.http().pathParam("orderId"));
    }

    private static JsonNode page(ShopVisit visit, String list) {
        String cursor = visit.field("cursor");
        Client.Answer answer = visit.buyer().get(cursor.isEmpty() ? list : list + path("?cursor={}", cursor));
        if (answer.status() == 400) {
            throw Refused.field("cursor");
        }
        return answer.expect(200);
    }
}
