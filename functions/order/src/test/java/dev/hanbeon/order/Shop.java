package dev.hanbeon.order;

import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockDeducted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The Order service alone, with one product, and the test playing Inventory and Payment. */
final class Shop {
    static final long PRICE = 10_000;

    final ServiceHarness harness = new ServiceHarness(OrderService.DECLARATION);
    final Caller buyer = harness.buyer("buyer");
    final Caller operator = harness.operator();
    private final AtomicInteger keys = new AtomicInteger();

    Shop() {
        product("TEA", "{'name':'녹차','price':10000}");
    }

    /** Lets a test write JSON with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    static String cart(String... codes) {
        return json("{'items':[{'sku':'TEA','quantity':1}],'couponCodes':" + Json.write(List.of(codes)) + "}");
    }

    static PaymentRefunded refunded(String orderId) {
        return refunded(orderId, "full", RefundOrigin.ORDER, PRICE, 0);
    }

    static PaymentRefunded refunded(String orderId, String refundId, RefundOrigin origin, long amount, long balance) {
        return new PaymentRefunded(
                orderId, refundId, origin, PaymentRefunded.Status.SUCCEEDED, null, amount, 0, balance, null);
    }

    static PaymentRefunded refundFailed(String orderId, String refundId, RefundOrigin origin) {
        return new PaymentRefunded(
                orderId,
                refundId,
                origin,
                PaymentRefunded.Status.FAILED,
                "NOT_CANCELABLE_PAYMENT",
                PRICE,
                0,
                PRICE,
                null);
    }

    Reply product(String sku, String body) {
        return operator.put("/admin/products/" + sku, json(body)).expect(200);
    }

    Reply coupon(String code, String body) {
        return operator.put("/admin/coupons/" + code, json(body)).expect(200);
    }

    long uses(String code) {
        return operator.get("/admin/coupons/" + code).expect(200).number("uses");
    }

    Reply order(String buyerId, String body) {
        return harness.buyer(buyerId).post("/v1/orders", "key-" + keys.incrementAndGet(), json(body));
    }

    Reply priced(String body) {
        return operator.post("/admin/orders", "key-" + keys.incrementAndGet(), json(body));
    }

    /** A new order that has come the usual way to this status. The events so far are dropped. */
    String orderIn(Order.Status status) {
        String id = order("buyer", cart()).expect(201).text("orderId");
        List<Runnable> steps = List.of(
                () -> harness.deliver(new StockReserved(id)),
                () -> harness.deliver(new PaymentCompleted(id, PRICE)),
                () -> act(id, "prepare", "").expect(200),
                () -> {
                    act(id, "ship", "").expect(200);
                    harness.deliver(new StockDeducted(id, 1));
                },
                () -> act(id, "deliver", "").expect(200));
        if (status == Order.Status.CANCELLED) {
            steps.get(0).run();
            cancel(id).expect(200);
        }
        for (int i = 0; !status(id).equals(status.name()); i++) {
            steps.get(i).run();
        }
        harness.takeEvents();
        return id;
    }

    Reply cancel(String id) {
        return buyer.post("/v1/orders/" + id + "/cancel", "");
    }

    Reply act(String id, String action, String body) {
        return operator.post("/admin/orders/" + id + "/" + action, json(body));
    }

    /** @param fields the body, less its braces, actor and reason */
    Reply refund(String id, String fields) {
        return operator.post(
                "/admin/orders/" + id + "/refunds",
                "key-" + keys.incrementAndGet(),
                json("{'actor':'desk','reason':'반품'," + fields + "}"));
    }

    Reply seenByBuyer(String id) {
        return buyer.get("/v1/orders/" + id).expect(200);
    }

    Reply seenByOperator(String id) {
        return operator.get("/admin/orders/" + id).expect(200);
    }

    String status(String id) {
        return seenByOperator(id).text("status");
    }

    String compensation(String id) {
        return seenByOperator(id).text("compensation/status");
    }

    /** The names of the events since the last call, without their common {@code order.}. */
    List<String> events() {
        return harness.takeEvents().stream()
                .map(event -> EventType.of(event.getClass()).name().substring("order.".length()))
                .toList();
    }
}
