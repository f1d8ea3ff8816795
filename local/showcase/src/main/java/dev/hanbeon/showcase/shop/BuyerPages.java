package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.BuyerApi;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.web.Policy;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;

/**
 * The storefront. It reads and cancels through {@code /v1} with the visitor's own token. Ordering and paying are left
 * to the browser, in {@code checkout.js}.
 *
 * @param tossClientKey empty unless payments open Toss's real window
 */
record BuyerPages(Pages pages, Catalog catalog, WebhookInbox inbox, String tossClientKey) {
    private static final int PAGE_SIZE = 20;
    private static final String TOSS = "https://*.tosspayments.com";
    private static final Policy WITH_TOSS_SDK = Policy.STRICT
            .allowing("script-src", "https://js.tosspayments.com")
            .allowing("connect-src", TOSS)
            .allowing("frame-src", TOSS)
            .allowing("form-action", TOSS)
            .allowing("img-src", TOSS);

    void products(ShopVisit visit) {
        pages.render(
                visit,
                "products",
                Map.of("products", catalog.products(), "chargesShipping", catalog.chargesShipping()));
    }

    void chargeShipping(ShopVisit visit) {
        catalog.chargeShipping();
        visit.http().redirect("/shop", HttpStatus.SEE_OTHER);
    }

    void orders(ShopVisit visit) {
        BuyerApi buyer = visit.buyer().calls();
        PageView<OrderView> page = page(visit, buyer.orders());
        List<BuyersOrder> orders = page.items().stream()
                .map(order -> BuyersOrder.around(buyer, order))
                .toList();
        pages.render(visit, "orders", Map.of("page", page, "orders", orders));
    }

    void feed(ShopVisit visit) {
        pages.render(
                visit, "feed", Map.of("page", page(visit, visit.buyer().calls().feed())));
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
                Map.of(
                        "own",
                        order,
                        "code",
                        code.matches("[A-Z_]{1,80}") ? code : "",
                        "tossClientKey",
                        tossClientKey,
                        "received",
                        inbox.about(order.orderId())),
                order.orderId());
    }

    /** Toss's {@code successUrl}. */
    void confirming(ShopVisit visit) {
        BuyersOrder order = ownOrder(visit);
        pages.render(visit, "confirming", Map.of("own", order), order.orderId());
    }

    void cancel(ShopVisit visit) {
        String orderId = ownOrder(visit).orderId();
        try {
            visit.buyer().calls().cancel(orderId);
        } catch (ApiException e) {
            throw e.status() == 409 ? new Refused(409, "tooLate") : e;
        }
    }

    private static BuyersOrder ownOrder(ShopVisit visit) {
        return BuyersOrder.read(visit.buyer().calls(), visit.http().pathParam("orderId"));
    }

    private static <T> PageView<T> page(ShopVisit visit, PagedList<T> list) {
        String cursor = visit.field("cursor");
        try {
            return list.page(PAGE_SIZE, cursor.isEmpty() ? null : cursor);
        } catch (ApiException e) {
            throw e.status() == 400 ? Refused.field("cursor") : e;
        }
    }
}
