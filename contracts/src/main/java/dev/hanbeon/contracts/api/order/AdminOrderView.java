package dev.hanbeon.contracts.api.order;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderFee;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code refundableAmount}, {@code refundableTaxFreeAmount} and {@code returnedQuantity} are absent only where an
 * {@code Idempotency-Key} repeats a reply that version 0.1.0 gave.
 */
@RecordBuilder
public record AdminOrderView(
        String orderId,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        OrderStatus status,
        long orderVersion,
        List<OrderItemView> items,
        List<OrderFee> fees,
        List<String> couponCodes,
        @Nullable Recipient recipient,
        @Nullable Map<String, String> metadata,
        long amount,
        long taxFreeAmount,
        long discountAmount,
        long refundedAmount,
        @Nullable Long pointsAmount,
        @Nullable Long refundedPoints,
        Instant createdAt,
        @Nullable Instant payBy,
        @Nullable CancelReason cancelReason,
        @Nullable List<String> shortSkus,
        OrderView.@Nullable RefundStatus refundStatus,
        @Nullable ShipmentView shipment,
        @Nullable List<ParcelView> shipments,
        @Nullable CompensationView compensation,
        @Nullable Long refundableAmount,
        @Nullable Long refundableTaxFreeAmount,
        @Nullable Long refundablePoints,
        @Nullable Long returnedQuantity,
        @Nullable Long disputedAmount,
        @Nullable BlockedBy blockedBy,
        @Nullable Boolean restocked,
        @Nullable Waiting waiting,
        List<HistoryEntry> history)
        implements AdminOrderViewBuilder.With {
    public enum BlockedBy {
        NOTHING_TO_SHIP,
        CHARGE_DISPUTED,
        UNRECOGNIZED
    }

    public record Waiting(List<Service> services, Instant dueAt) {}

    public enum Service {
        @JsonProperty("inventory")
        INVENTORY,
        @JsonProperty("payment")
        PAYMENT,
        @JsonProperty("wallet")
        WALLET,
        UNRECOGNIZED
    }

    public record HistoryEntry(
            Step step,
            Instant at,
            @Nullable AuditView by,
            @Nullable String refundId,
            @Nullable Long amount,
            @Nullable Long points,
            @Nullable String failureCode) {}

    public enum Step {
        CREATED,
        PAYABLE,
        PAID,
        RECIPIENT_CHANGED,
        PREPARING,
        PARCEL_SENT,
        SHIPPED,
        TRACKING_CHANGED,
        DELIVERED,
        CANCELLED,
        CHARGED,
        REFUND_REQUESTED,
        REFUND_FAILED,
        REFUND_WITHDRAWN,
        REFUNDED,
        DISPUTED,
        DISPUTE_ENDED,
        POINTS_HELD,
        POINTS_RELEASED,
        POINTS_RETURNED,
        UNRECOGNIZED
    }
}
