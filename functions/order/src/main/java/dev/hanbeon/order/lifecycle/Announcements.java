package dev.hanbeon.order.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.order.refund.Share;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An order, as each of its events tells it. */
final class Announcements {
    private Announcements() {}

    static OrderCreated created(Order order) {
        Map<String, Integer> quantities = new LinkedHashMap<>();
        order.purchase().bill().lines().forEach(line -> quantities.merge(line.sku(), line.quantity(), Integer::sum));
        return new OrderCreated(
                order.orderId(),
                quantities.entrySet().stream()
                        .map(entry -> new OrderCreated.Item(entry.getKey(), entry.getValue()))
                        .toList());
    }

    static OrderPayable payable(Order order, Instant now, Instant payBy) {
        OrderTerms purchase = order.purchase();
        return new OrderPayable(
                order.orderId(),
                purchase.buyerId(),
                purchase.orderName(),
                order.amount(),
                purchase.bill().taxFreeAmount(),
                now,
                payBy);
    }

    static OrderPaid paid(Order order) {
        OrderTerms purchase = order.purchase();
        Bill bill = purchase.bill();
        return new OrderPaid(
                order.orderId(),
                order.version(),
                purchase.buyerId(),
                purchase.merchantOrderId(),
                purchase.orderName(),
                bill.lines(),
                bill.fees(),
                bill.amount(),
                bill.taxFreeAmount(),
                bill.discountAmount());
    }

    static OrderCancelled cancelled(Order order) {
        OrderTerms purchase = order.purchase();
        Bill bill = purchase.bill();
        Cancellation cancellation = requireNonNull(order.cancellation());
        return new OrderCancelled(
                order.orderId(),
                order.version(),
                purchase.buyerId(),
                purchase.merchantOrderId(),
                purchase.orderName(),
                bill.lines(),
                bill.fees(),
                bill.amount(),
                bill.taxFreeAmount(),
                bill.discountAmount(),
                cancellation.reason(),
                cancellation.restock(),
                order.charge() == null ? List.of() : order.charge().totals().returned(),
                order.charge() == null ? 0 : order.amount());
    }

    static OrderRefunded refunded(
            Order order, String refundId, RefundOrigin origin, Share paid, List<ReturnedItem> returned) {
        OrderTerms purchase = order.purchase();
        Bill bill = purchase.bill();
        return new OrderRefunded(
                order.orderId(),
                order.version(),
                purchase.buyerId(),
                purchase.merchantOrderId(),
                purchase.orderName(),
                bill.lines(),
                bill.fees(),
                bill.amount(),
                bill.taxFreeAmount(),
                bill.discountAmount(),
                refundId,
                origin,
                paid.amount(),
                paid.taxFreeAmount(),
                returned);
    }
}
