package dev.hanbeon.inventory;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderRestockRequested;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Inventory under test, and the events that the other services would send it. */
final class Warehouse {
    static final long CHARGE = 30_000;

    final ServiceHarness harness = new ServiceHarness(InventoryService.DECLARATION);
    private int keys;

    Reply adjust(String sku, long delta) {
        return harness.operator()
                .post("/admin/stock/" + sku + "/adjustments", "key-" + keys++, "{\"delta\":" + delta + "}");
    }

    void stock(String sku, long units) {
        adjust(sku, units).expect(200);
    }

    long available(String sku) {
        return harness.operator().get("/admin/stock/" + sku).expect(200).number("available");
    }

    Reply reservation(String orderId) {
        return harness.operator().get("/admin/reservations/" + orderId);
    }

    /** Delivers one batch, and returns only what it announced. */
    List<Event> answersTo(Event... batch) {
        harness.takeEvents();
        harness.deliver(batch);
        return harness.takeEvents();
    }

    /** Sweeps once after this long, and returns only what the sweep announced. */
    List<Event> askedAfter(Duration wait) {
        harness.takeEvents();
        harness.clock().advance(wait);
        harness.sweep();
        return harness.takeEvents();
    }

    /** A list that fills with the writes of the next commits. */
    List<List<Write>> watchCommits() {
        List<List<Write>> commits = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            harness.store().onNextCommit((writes, real) -> {
                commits.add(writes);
                return real.commit(writes);
            });
        }
        return commits;
    }

    static OrderCreated created(String orderId, int quantity, String... skus) {
        return new OrderCreated(
                orderId,
                Stream.of(skus).map(sku -> new OrderCreated.Item(sku, quantity)).toList());
    }

    /** Its line is never what was reserved, because a release must not go by the event. */
    static OrderCancelled cancelled(String orderId, boolean restock, ReturnedItem... returned) {
        return new OrderCancelled(
                orderId,
                4,
                "buyer",
                null,
                "Tea",
                lines(),
                List.of(),
                CHARGE,
                0,
                0,
                CancelReason.OPERATOR,
                restock,
                List.of(returned),
                null,
                null,
                null,
                null,
                null);
    }

    static OrderRestockRequested restock(String orderId, String refundId, int quantity) {
        return new OrderRestockRequested(orderId, refundId, List.of(new ReturnedItem(0, "tea", quantity, true)), null);
    }

    static OrderPaid paid(String orderId) {
        return new OrderPaid(orderId, 3, "buyer", null, "Tea", lines(), List.of(), CHARGE, 0, 0, null, null);
    }

    static PaymentCompleted charged(String orderId) {
        return new PaymentCompleted(orderId, CHARGE);
    }

    static PaymentRefunded refunded(String orderId) {
        return refunded(orderId, "full", RefundOrigin.INVENTORY, 0);
    }

    static PaymentRefunded refunded(String orderId, String refundId, RefundOrigin origin, long balance) {
        return new PaymentRefunded(
                orderId, refundId, origin, PaymentRefunded.Status.SUCCEEDED, null, CHARGE - balance, 0, balance, null);
    }

    static PaymentRefunded refundFailed(String orderId, String refundId) {
        return new PaymentRefunded(
                orderId,
                refundId,
                RefundOrigin.ORDER,
                PaymentRefunded.Status.FAILED,
                "NOT_CANCELABLE_PAYMENT",
                CHARGE,
                0,
                CHARGE,
                null);
    }

    private static List<OrderLine> lines() {
        return List.of(new OrderLine("tea", "Tea", 30, 1000, 0, CHARGE, false, null, null));
    }
}
