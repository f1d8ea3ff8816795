package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static dev.hanbeon.order.Shop.cart;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.StockDeducted;
import dev.hanbeon.contracts.events.StockHoldExpired;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderLifeTest {
    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    @Test
    void anOrderGoesFromCartToDoorstep() {
        shop.coupon("WELCOME", "{'type':'FIXED','value':1000}");
        String id = shop.order("buyer", cart("welcome")).expect(201).text("orderId");
        assertThat(harness.takeEvents())
                .containsExactly(new OrderCreated(id, List.of(new OrderCreated.Item("TEA", 1))));

        harness.clock().advance(Duration.ofSeconds(30));
        Instant payableAt = harness.clock().instant();
        harness.deliver(new StockReserved(id));
        assertThat(harness.takeEvents())
                .containsExactly(new OrderPayable(id, "buyer", "녹차", 9000, 0, payableAt, payableAt.plusSeconds(300)));

        harness.deliver(new PaymentCompleted(id, 9000));
        List<OrderLine> lines = List.of(new OrderLine("TEA", "녹차", 1, PRICE, 1000, 9000, false, null, null));
        OrderPaid paid = new OrderPaid(id, 3, "buyer", null, "녹차", lines, List.of(), 9000, 0, 1000, null, null);
        assertThat(harness.takeEvents()).containsExactly(paid);

        shop.act(id, "prepare", "").expect(200);
        shop.act(id, "ship", "{'actor':'민지','carrier':'우체국','trackingNumber':'0123'}")
                .expect(200);
        Reply done = shop.act(id, "deliver", "{}").expect(200);
        assertThat(done.json().get("history").findValuesAsText("step"))
                .containsExactly("CREATED", "PAYABLE", "PAID", "PREPARING", "SHIPPED", "DELIVERED");
        assertThat(done.text("history/4/by/actor")).isEqualTo("민지");
        assertThat(done.json().findValuesAsText("principal")).hasSize(3).containsOnly(ServiceHarness.OPERATOR);
        assertThat(shop.seenByBuyer(id).text("shipment/trackingNumber")).isEqualTo("0123");
        assertThat(shop.events()).containsExactly("deduction.requested", "shipped", "delivered");
        harness.deliver(new StockDeducted(id, 1));
        assertThat(harness.rows()).allMatch(row -> row.due() == null);

        harness.deliver(new StockHoldExpired(id));
        assertThat(harness.takeEvents()).containsExactly(paid);
    }

    @Test
    void aFreeOrderIsPaidOnceReservedAndNeverCompensated() {
        shop.coupon("FREE", "{'type':'PERCENT','value':100}");
        String id = shop.order("buyer", cart("FREE")).expect(201).text("orderId");
        harness.deliver(new StockReserved(id));
        assertThat(shop.events()).containsExactly("created", "paid");

        assertThat(shop.cancel(id).expect(200).json().has("refundStatus")).isFalse();
        harness.deliver(new StockReleased(id));
        harness.deliver(new PaymentFailed(id, PaymentFailed.Reason.CLOSED));
        harness.pass(Duration.ofMinutes(10));
        assertThat(shop.events()).containsExactly("cancelled");
        assertThat(harness.all(Compensation.TYPE)).isEmpty();
    }

    @Test
    void aChargeOfAnotherAmountNeverPaysTheOrder() {
        String id = shop.orderIn(Order.Status.AWAITING_PAYMENT);
        assertThatThrownBy(() -> harness.deliver(new PaymentCompleted(id, 100)))
                .hasRootCauseMessage("Order " + id + " costs 10000 but was charged 100");
        assertThat(shop.status(id)).isEqualTo("AWAITING_PAYMENT");
    }

    @Test
    void aRejectionTellsTheBuyerWhatWasShort() {
        String id = shop.orderIn(Order.Status.PENDING);
        harness.deliver(new StockRejected(id, List.of("TEA")));
        assertThat(shop.seenByBuyer(id).text("shortSkus/0")).isEqualTo("TEA");
    }

    @Test
    void anOperatorsCancellationIsAuditedAndHiddenFromTheBuyer() {
        String id = shop.orderIn(Order.Status.PREPARING);
        Reply reply = shop.act(id, "cancel", "{'actor':'민지','reason':'파손 📦','restock':false}")
                .expect(200);

        assertThat(reply.text("history/4/by/reason")).isEqualTo("파손 📦");
        assertThat(reply.text("history/4/by/principal")).isEqualTo(ServiceHarness.OPERATOR);
        OrderCancelled event = (OrderCancelled) harness.takeEvents().get(0);
        assertThat(event.restock()).isFalse();
        assertThat(event.orderVersion()).isGreaterThan(3);
        for (Reply seen : List.of(shop.seenByBuyer(id), shop.cancel(id), shop.buyer.get("/v1/orders"))) {
            assertThat(seen.expect(200).json().toString())
                    .contains(id)
                    .doesNotContain("민지", "파손", "arn:", "compensation");
        }
    }

    @Test
    void anotherBuyersOrderLooksLikeNoOrder() {
        String id = shop.orderIn(Order.Status.PAID);
        Caller other = harness.buyer("other");
        Reply absent = other.get("/v1/orders/nosuchorder").expect(ErrorCode.NOT_FOUND);

        assertThat(other.get("/v1/orders/" + id)).isEqualTo(absent);
        assertThat(other.post("/v1/orders/" + id + "/cancel", "")).isEqualTo(absent);
        assertThat(other.get("/v1/orders").json().get("items")).isEmpty();
        assertThat(shop.status(id)).isEqualTo("PAID");
    }

    @Test
    void aCancellationThatLosesToPreparationIsTooLate() {
        String id = shop.orderIn(Order.Status.PAID);
        harness.store().beforeNextCommit(() -> shop.act(id, "prepare", "").expect(200));
        shop.cancel(id).expect(ErrorCode.ORDER_NOT_CANCELLABLE);
        assertThat(shop.events()).isEmpty();
    }

    @Test
    void theHistoryIsBoundedAndKeepsEveryChangeOfStatus() {
        String id = shop.orderIn(Order.Status.PREPARING);
        shop.act(id, "ship", "{'carrier':'우체국'}").expect(200);
        for (int i = 0; i < 40; i++) {
            shop.act(id, "ship", "{'trackingNumber':'" + i + "'}").expect(200);
        }
        Reply order = shop.act(id, "deliver", "").expect(200);

        assertThat(order.json().get("history").findValuesAsText("step"))
                .hasSize(30)
                .startsWith("CREATED", "PAYABLE", "PAID", "PREPARING", "SHIPPED")
                .endsWith("DELIVERED");
        assertThat(order.text("shipment/carrier")).isEqualTo("우체국");
        assertThat(order.text("shipment/trackingNumber")).isEqualTo("39");
    }

    @Test
    void aPaidOneLineOrderFitsInOneWriteUnit() {
        shop.product("TEA-JEJU-100G", "{'name':'제주 유기농 녹차 선물 세트 100g','price':10000}");
        harness.clock().advance(Duration.ofMillis(123));
        String id = shop.order(
                        "0b0e7a52-6f0c-4b5e-9d55-3f1c2a7e8d90", "{'items':[{'sku':'TEA-JEJU-100G','quantity':1}]}")
                .text("orderId");
        harness.deliver(new StockReserved(id));
        assertThat(bytesOf(id)).isLessThan(1000);
        harness.deliver(new PaymentCompleted(id, PRICE));
        assertThat(bytesOf(id)).isLessThan(1000);
    }

    private int bytesOf(String id) {
        Row row = harness.store().get(Order.keyOf(id)).orElseThrow();
        String indexKeys = Stream.of(row.due(), row.owner(), row.work())
                .filter(Objects::nonNull)
                .map(place -> place.partition() + place.sort())
                .collect(Collectors.joining());
        int namesAndNumbers = 90;
        return namesAndNumbers
                + (row.key().pk() + row.key().sk() + row.type() + indexKeys + row.body()).getBytes(UTF_8).length;
    }
}
