package dev.hanbeon.contracts.api.notification;

import dev.hanbeon.contracts.events.CancelReason;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One thing that happened to an order, for the storefront to put into words. */
public record NotificationView(
        String id,
        Type type,
        String orderId,
        String orderName,
        long amount,
        @Nullable CancelReason cancelReason,
        @Nullable String providerCode,
        @Nullable Instant dueAt,
        @Nullable String shipmentId,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        Instant time,
        @Nullable Long pointsAmount) {
    public enum Type {
        ORDER_PAID,
        ORDER_CANCELLED,
        ORDER_REFUNDED,
        REFUND_ACCOUNT_NEEDED,
        ORDER_SHIPPED,
        ORDER_DELIVERED,
        DEPOSIT_REQUESTED,
        PAYMENT_DECLINED,
        UNRECOGNIZED
    }
}
