package dev.hanbeon.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListsTest {
    private final Shop shop = new Shop();

    @Test
    void ordersArePagedByBuyerAndStatus() {
        List<String> ids = place(7, "손님/1", "{'sku':'A','quantity':1,'name':'a','unitPrice':100}");
        String other = shop.orderIn(Order.Status.PENDING);
        shop.harness.deliver(
                new StockReserved(ids.get(5)), new StockReserved(ids.get(1)), new StockReserved(ids.get(3)));
        List<String> newestFirst = new ArrayList<>(ids);
        Collections.reverse(newestFirst);

        assertThat(walk(shop.harness.buyer("손님/1"), "/v1/orders?limit=3", "orderId"))
                .isEqualTo(newestFirst);
        assertThat(orders("/admin/buyers/" + URLEncoder.encode("손님/1", UTF_8) + "/orders?limit=3"))
                .isEqualTo(newestFirst);
        assertThat(orders("/admin/orders?status=AWAITING_PAYMENT&limit=2"))
                .containsExactly(ids.get(1), ids.get(3), ids.get(5));
        assertThat(orders("/admin/orders?limit=3&buyerId=" + URLEncoder.encode("손님/1", UTF_8)))
                .isEqualTo(newestFirst);
        assertThat(orders("/admin/orders?limit=3"))
                .hasSize(8)
                .startsWith(ids.get(0))
                .endsWith(other);
        assertThat(shop.operator.get("/admin/orders?limit=3").json().get("items"))
                .hasSize(3);
    }

    @Test
    void theOrdersThatTookTurnsWithANumberArePagedOldestFirst() {
        List<String> ids = placeAndCancel(12, "{'sku':'A','quantity':1,'name':'a','unitPrice':100}");

        assertThat(orders("/admin/orders?merchantOrderId=cart-1&limit=2")).isEqualTo(ids);
        assertThat(orders("/admin/orders?merchantOrderId=cart")).isEmpty();
    }

    @Test
    void aPeriodHoldsItsFirstInstantAndNotItsLast() {
        List<String> ids = place(7, "buyer", "{'sku':'A','quantity':1,'name':'a','unitPrice':100}");
        String from = "createdFrom="
                + shop.operator.get("/admin/orders/" + ids.get(1)).text("createdAt");
        String before = "createdBefore="
                + shop.operator.get("/admin/orders/" + ids.get(5)).text("createdAt");

        assertThat(orders("/admin/orders?limit=2&" + from + "&" + before)).isEqualTo(ids.subList(1, 5));
        assertThat(orders("/admin/orders?limit=2&status=PENDING&" + from)).isEqualTo(ids.subList(1, 7));
        assertThat(orders("/admin/orders?createdFrom=2999-01-01T00:00:00%2B09:00&" + before))
                .isEmpty();
        shop.operator.get("/admin/orders?createdFrom=2026-02-30T00:00:00Z").expect(400);
        shop.operator.get("/admin/orders?merchantOrderId=cart-1&" + from).expect(400);
    }

    @Test
    void aPageOfTheLargestOrdersEndsEarlyAndLosesNone() {
        String line = "{'sku':'A','quantity':1,'name':'" + "🍵".repeat(255) + "','unitPrice':100}";
        List<String> ids = placeAndCancel(28, String.join(",", Collections.nCopies(50, line)));

        for (String list : List.of(
                "/admin/buyers/buyer/orders?",
                "/admin/orders?status=CANCELLED&",
                "/admin/orders?merchantOrderId=cart-1&")) {
            assertThat(shop.operator.get(list + "limit=100").text("next")).isNotEmpty();
            assertThat(orders(list + "limit=100")).containsExactlyInAnyOrderElementsOf(ids);
        }
    }

    @Test
    void productsAndCouponsKeepTheirPlaceWhenEdited() {
        for (String name : List.of("C", "A", "B", "C")) {
            shop.harness.clock().advance(Duration.ofSeconds(1));
            shop.product(name, "{'name':'n','price':500}");
            shop.coupon(name, "{'type':'FIXED','value':500}");
        }
        assertThat(walk(shop.operator, "/admin/products?limit=2", "sku")).containsExactly("TEA", "C", "A", "B");
        assertThat(walk(shop.operator, "/admin/coupons?limit=2", "code")).containsExactly("C", "A", "B");
        assertThat(shop.operator.get("/admin/products/A").text("updatedBy/principal"))
                .isEqualTo(ServiceHarness.OPERATOR);
        assertThat(shop.operator.get("/admin/coupons/a").text("updatedBy/principal"))
                .isEqualTo(ServiceHarness.OPERATOR);
        shop.operator.get("/admin/products/Z").expect(ErrorCode.NOT_FOUND);
        shop.operator.get("/admin/coupons/Z").expect(ErrorCode.NOT_FOUND);
    }

    private List<String> place(int count, String buyerId, String lines) {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ids.add(shop.priced("{'buyerId':'" + buyerId + "','items':[" + lines + "]}")
                    .expect(201)
                    .text("orderId"));
            shop.harness.clock().advance(Duration.ofMillis(1));
        }
        return ids;
    }

    private List<String> placeAndCancel(int count, String lines) {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ids.add(shop.priced("{'buyerId':'buyer','merchantOrderId':'cart-1','items':[" + lines + "]}")
                    .expect(201)
                    .text("orderId"));
            shop.cancel(ids.get(i)).expect(200);
        }
        return ids;
    }

    private List<String> orders(String target) {
        return walk(shop.operator, target, "orderId");
    }

    private static List<String> walk(Caller caller, String target, String field) {
        List<String> found = new ArrayList<>();
        String next = "";
        do {
            Reply page = caller.get(next.isEmpty() ? target : target + "&cursor=" + next)
                    .expect(200);
            page.json().get("items").forEach(item -> found.add(item.get(field).asText()));
            next = page.text("next");
        } while (!next.isEmpty());
        return found;
    }
}
