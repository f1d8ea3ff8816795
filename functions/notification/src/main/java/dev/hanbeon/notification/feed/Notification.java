package dev.hanbeon.notification.feed;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderDelivered;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderRefundAccountNeeded;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.OrderShipped;
import dev.hanbeon.contracts.events.PaymentDeclined;
import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to an order. Its key names that thing, so a repeat finds the row taken.
 *
 * @param amount the order's amount or, for a refund, what went back
 * @param pointsAmount the same in points, if there are any
 * @param time when it entered the feed
 * @param placeholder whether the row only holds its key, and is in no feed
 */
@RecordBuilder
public record Notification(
        String orderId,
        Type type,
        @Nullable String refundId,
        long orderVersion,
        String buyerId,
        String orderName,
        long amount,
        @Nullable Long pointsAmount,
        @Nullable CancelReason cancelReason,
        @Nullable Decline decline,
        @Nullable Deposit deposit,
        @Nullable Tracking tracking,
        @Nullable AccountRequest accountRequest,
        Instant time,
        boolean placeholder)
        implements Stored, NotificationBuilder.With {
    public static final RowType<Notification> TYPE = RowType.declare("notification", 4, Notification.class);

    public enum Type {
        ORDER_PAID,
        ORDER_CANCELLED,
        ORDER_REFUNDED,
        REFUND_ACCOUNT_NEEDED,
        ORDER_SHIPPED,
        ORDER_DELIVERED,
        DEPOSIT_REQUESTED,
        PAYMENT_DECLINED
    }

    public record Decline(int attempt, String providerCode) {}

    /** It holds no account number, because the entry outlives the account. */
    public record Deposit(int attempt, int reversals, Instant dueAt) {}

    public record AccountRequest(int number, @Nullable String providerCode) {}

    public record Tracking(
            String shipmentId,
            int revision,
            @Nullable String carrier,
            @Nullable String number) {}

    static Notification of(OrderPaid order, Instant time) {
        return about(order, Type.ORDER_PAID, order.buyerId(), order.orderName(), order.amount(), time)
                .withPointsAmount(order.pointsAmount())
                .withOrderVersion(order.orderVersion());
    }

    static Notification of(OrderCancelled order, Instant time) {
        return about(order, Type.ORDER_CANCELLED, order.buyerId(), order.orderName(), order.amount(), time)
                .withPointsAmount(order.pointsAmount())
                .withOrderVersion(order.orderVersion())
                .withCancelReason(order.reason());
    }

    static Notification of(OrderRefunded order, Instant time) {
        return about(order, Type.ORDER_REFUNDED, order.buyerId(), order.orderName(), order.refundAmount(), time)
                .withPointsAmount(gaveBackPoints(order) ? order.refundPoints() : null)
                .withOrderVersion(order.orderVersion())
                .withRefundId(order.refundId());
    }

    static boolean gaveBackPoints(OrderRefunded refund) {
        return refund.refundPoints() != null && refund.refundPoints() > 0;
    }

    static Notification of(OrderRefundAccountNeeded order, Instant time) {
        return about(order, Type.REFUND_ACCOUNT_NEEDED, order.buyerId(), order.orderName(), order.refundAmount(), time)
                .withAccountRequest(new AccountRequest(order.request(), order.providerCode()));
    }

    static Notification of(OrderShipped order, Instant time) {
        return about(order, Type.ORDER_SHIPPED, order.buyerId(), order.orderName(), order.amount(), time)
                .withPointsAmount(order.pointsAmount())
                .withTracking(
                        new Tracking(order.shipmentId(), order.revision(), order.carrier(), order.trackingNumber()));
    }

    static Notification of(OrderDelivered order, Instant time) {
        return about(order, Type.ORDER_DELIVERED, order.buyerId(), order.orderName(), order.amount(), time)
                .withPointsAmount(order.pointsAmount());
    }

    static Notification of(PaymentDeclined payment, Instant time) {
        return about(payment, Type.PAYMENT_DECLINED, payment.buyerId(), payment.orderName(), payment.amount(), time)
                .withDecline(new Decline(payment.attempt(), payment.providerCode()));
    }

    static Notification of(PaymentDepositRequested payment, Instant time) {
        return about(payment, Type.DEPOSIT_REQUESTED, payment.buyerId(), payment.orderName(), payment.amount(), time)
                .withDeposit(new Deposit(payment.attempt(), payment.reversals(), payment.dueAt()));
    }

    private static Notification about(Event event, Type type, String buyerId, String name, long amount, Instant time) {
        return new Notification(
                event.orderId(), type, null, 0, buyerId, name, amount, null, null, null, null, null, null, time, false);
    }

    /** For an order that is erased before its news has come. */
    static Notification placeholderFor(String orderId, String anonymousId, Instant time) {
        return new Notification(
                orderId, Type.ORDER_PAID, null, 0, anonymousId, "", 0, null, null, null, null, null, null, time, true);
    }

    Notification asPlaceholderOfPayment() {
        return withType(Type.ORDER_PAID).withCancelReason(null).withPlaceholder(true);
    }

    public static Key keyOf(String orderId, Type type, @Nullable String which) {
        return new Key("order#" + orderId, which == null ? type.name() : type.name() + "#" + which);
    }

    @Nullable
    String providerCode() {
        if (accountRequest != null) {
            return accountRequest.providerCode();
        }
        return decline == null ? null : decline.providerCode();
    }

    static String feedOf(String buyerId) {
        return "notifications#" + buyerId;
    }

    @Override
    public Key key() {
        if (deposit != null) {
            return keyOf(orderId, type, deposit.attempt() + "#" + deposit.reversals());
        }
        if (accountRequest != null) {
            return keyOf(orderId, type, Integer.toString(accountRequest.number()));
        }
        if (tracking != null) {
            return keyOf(orderId, type, tracking.shipmentId());
        }
        return keyOf(orderId, type, decline == null ? refundId : Integer.toString(decline.attempt()));
    }

    @Override
    public @Nullable Owner owner() {
        return placeholder ? null : new Owner(feedOf(buyerId), time);
    }
}
