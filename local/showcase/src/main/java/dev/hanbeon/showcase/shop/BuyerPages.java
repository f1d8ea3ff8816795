package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.order.OrderView;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;

/**
 * The storefront. It reads and cancels through {@code /v1} with the visitor's own token. Ordering and paying are left
 * to the browser, in {@code checkout.js}.
 */
record BuyerPages(Pages pages, Catalog catalog, WebhookInbox inbox, TossSdk sdk) {
    private static final int PAGE_SIZE = 20;

    void products(ShopVisit visit) {
        pages.render(
                visit,
                "products",
                Map.of(
                        "products",
                        catalog.products(),
                        "chargesShipping",
                        catalog.chargesShipping(),
                        "wallet",
                        Rewards.walletOf(visit)));
    }

    void chargeShipping(ShopVisit visit) {
        catalog.chargeShipping();
        visit.http().redirect("/shop", HttpStatus.SEE_OTHER);
    }

    void orders(ShopVisit visit) {
        PageView<OrderView> page = page(visit, visit.buyer().calls().orders());
        List<BuyersOrder> orders = page.items().stream()
                .map(order -> BuyersOrder.around(visit, order))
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
        sdk.admit(visit.http());
        pages.render(
                visit,
                "order",
                Map.of(
                        "own",
                        order,
                        "code",
                        code.matches("[A-Z_]{1,80}") ? code : "",
                        "sdk",
                        sdk,
                        "received",
                        inbox.about(order.orderId())),
                order.orderId());
    }

    /** A page of its own, since Toss draws its widget once and the order's page is redrawn with each change. */
    void widget(ShopVisit visit) {
        BuyersOrder order = ownOrder(visit);
        if (!sdk.hasWidget() || order.standing() != Standing.PAYABLE) {
            visit.http().redirect("/shop/orders/" + order.orderId(), HttpStatus.SEE_OTHER);
            return;
        }
        sdk.admit(visit.http());
        pages.render(visit, "widget", Map.of("own", order, "sdk", sdk), order.orderId());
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
        return BuyersOrder.read(visit, visit.http().pathParam("orderId"));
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
