package dev.hanbeon.order.api;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.order.compensation.CompensationViews;
import dev.hanbeon.order.lifecycle.Cancellation;
import dev.hanbeon.order.refund.OrderCharge;
import dev.hanbeon.order.lifecycle.HistoryEntry;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.OrderTerms;
import dev.hanbeon.order.lifecycle.Shipment;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.platform.due.Reminder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order in a reply. The components from {@code compensation} on are for operators alone. */
record OrderViews(
        String orderId,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        Order.Status status,
        long orderVersion,
        List<Item> items,
        List<OrderFee> fees,
        List<String> couponCodes,
        long amount,
        long taxFreeAmount,
        long discountAmount,
        long refundedAmount,
        Instant createdAt,
        @Nullable Instant payBy,
        @Nullable CancelReason cancelReason,
        @Nullable List<String> shortSkus,
        @Nullable RefundStatus refundStatus,
        @Nullable Shipment shipment,
        @Nullable CompensationViews compensation,
        @Nullable Long refundableAmount,
        @Nullable Long refundableTaxFreeAmount,
        @Nullable Integer returnedQuantity,
        @Nullable Long disputedAmount,
        Order.@Nullable Block blockedBy,
        @Nullable Boolean restocked,
        @Nullable Waiting waiting,
        @Nullable List<HistoryEntry> history) {

    /** @param line what a partial refund calls it */
    record Item(
            int line,
            String sku,
            String name,
            int quantity,
            long unitPrice,
            long discountAmount,
            long amount,
            boolean taxFree,
            int returnedQuantity) {}

    /** To a buyer, a refund that failed is still in progress. */
    enum RefundStatus {
        IN_PROGRESS,
        DONE
    }

    /** The services whose word the order still needs, and when it next acts without it. */
    record Waiting(List<String> services, Instant dueAt) {}

    static OrderViews forBuyer(Order order) {
        return of(order, false, null);
    }

    static OrderViews forOperator(Order order, @Nullable Compensation compensation) {
        return of(order, true, compensation == null ? null : CompensationViews.of(compensation));
    }

    private static OrderViews of(Order order, boolean forOperator, @Nullable CompensationViews compensation) {
        OrderTerms purchase = order.purchase();
        Bill bill = purchase.bill();
        OrderCharge charge = order.charge();
        Cancellation cancellation = order.cancellation();
        return new OrderViews(
                order.orderId(),
                purchase.buyerId(),
                purchase.merchantOrderId(),
                purchase.orderName(),
                order.status(),
                order.version(),
                itemsOf(order),
                bill.fees(),
                purchase.couponCodes(),
                bill.amount(),
                bill.taxFreeAmount(),
                bill.discountAmount(),
                charge == null ? 0 : charge.refundedAmount(),
                order.createdAt(),
                order.payBy(),
                cancellation == null ? null : cancellation.reason(),
                cancellation == null ? null : cancellation.shortSkus(),
                refundStatusOf(order),
                order.shipment(),
                compensation,
                forOperator ? order.refundable().amount() : null,
                forOperator ? order.refundable().taxFreeAmount() : null,
                forOperator ? order.refundTotals().returnedQuantity() : null,
                (forOperator && order.disputedAmount() > 0) ? order.disputedAmount() : null,
                forOperator ? order.block().orElse(null) : null,
                (forOperator && cancellation != null) ? cancellation.restock() : null,
                forOperator ? waitingOf(order) : null,
                forOperator ? order.history() : null);
    }

    private static List<Item> itemsOf(Order order) {
        List<Item> items = new ArrayList<>();
        for (OrderLine line : order.purchase().bill().lines()) {
            int index = items.size();
            items.add(new Item(
                    index,
                    line.sku(),
                    line.name(),
                    line.quantity(),
                    line.unitPrice(),
                    line.discountAmount(),
                    line.amount(),
                    line.taxFree(),
                    order.refundTotals().returnedOf(index)));
        }
        return items;
    }

    private static @Nullable RefundStatus refundStatusOf(Order order) {
        if (order.charge() != null && order.charge().fullyRefunded()) {
            return RefundStatus.DONE;
        }
        boolean partOwed = order.refundTotals().promised().amount() > 0;
        return partOwed || order.isChargedAndCancelled() ? RefundStatus.IN_PROGRESS : null;
    }

    private static @Nullable Waiting waitingOf(Order order) {
        Reminder reminder = order.reminder();
        if (reminder == null) {
            return null;
        }
        Cancellation cancellation = order.cancellation();
        List<String> services = new ArrayList<>();
        if (cancellation == null ? order.status() == Order.Status.PENDING : !cancellation.stockReleased()) {
            services.add("inventory");
        }
        if (cancellation == null ? order.status() == Order.Status.AWAITING_PAYMENT : !cancellation.paymentAnswered()) {
            services.add("payment");
        }
        return new Waiting(services, reminder.at());
    }
}
