package dev.hanbeon.notification.feed;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentDeclined;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to an order. Its key names that thing, so a repeat finds the row taken.
 *
 * @param amount the order's amount or, for a refund, what went back
 * @param time when it entered the feed
 * @param placeholder whether the row only holds its key, and is in no feed
 */
public record Notification(
        String orderId,
        Type type,
        @Nullable String refundId,
        long orderVersion,
        String buyerId,
        String orderName,
        long amount,
        @Nullable CancelReason cancelReason,
        @Nullable Decline decline,
        Instant time,
        boolean placeholder)
        implements Stored {
    public static final RowType<Notification> TYPE = new RowType<>("notification", 2, Notification.class);

    public enum Type {
        ORDER_PAID,
        ORDER_CANCELLED,
        ORDER_REFUNDED,
        PAYMENT_DECLINED
    }

    public record Decline(int attempt, String providerCode) {}

    static Notification of(OrderPaid order, Instant time) {
        return new Notification(
                order.orderId(),
                Type.ORDER_PAID,
                null,
                order.orderVersion(),
                order.buyerId(),
                order.orderName(),
                order.amount(),
                null,
                null,
                time,
                false);
    }

    static Notification of(OrderCancelled order, Instant time) {
        return new Notification(
                order.orderId(),
                Type.ORDER_CANCELLED,
                null,
                order.orderVersion(),
                order.buyerId(),
                order.orderName(),
                order.amount(),
                order.reason(),
                null,
                time,
                false);
    }

    static Notification of(OrderRefunded order, Instant time) {
        return new Notification(
                order.orderId(),
                Type.ORDER_REFUNDED,
                order.refundId(),
                order.orderVersion(),
                order.buyerId(),
                order.orderName(),
                order.refundAmount(),
                null,
                null,
                time,
                false);
    }

    static Notification of(PaymentDeclined payment, Instant time) {
        Decline decline = new Decline(payment.attempt(), payment.providerCode());
        return new Notification(
                payment.orderId(),
                Type.PAYMENT_DECLINED,
                null,
                0,
                payment.buyerId(),
                payment.orderName(),
                payment.amount(),
                null,
                decline,
                time,
                false);
    }

    Notification asPlaceholderOfPayment() {
        return new Notification(
                orderId, Type.ORDER_PAID, null, orderVersion, buyerId, orderName, amount, null, null, time, true);
    }

    public static Key keyOf(String orderId, Type type, @Nullable String which) {
        return new Key("order#" + orderId, which == null ? type.name() : type.name() + "#" + which);
    }

    static String feedOf(String buyerId) {
        return "notifications#" + buyerId;
    }

    @Override
    public RowType<?> rowType() {
        return TYPE;
    }

    @Override
    public Key key() {
        return keyOf(orderId, type, decline == null ? refundId : Integer.toString(decline.attempt()));
    }

    @Override
    public @Nullable Owner owner() {
        return placeholder ? null : new Owner(feedOf(buyerId), time);
    }
}
