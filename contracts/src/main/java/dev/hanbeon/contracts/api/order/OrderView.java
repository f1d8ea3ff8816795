package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderFee;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record OrderView(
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
        @Nullable RefundStatus refundStatus,
        @Nullable ShipmentView shipment,
        @Nullable List<ParcelView> shipments)
        implements OrderViewBuilder.With {
    public enum RefundStatus {
        IN_PROGRESS,
        NEEDS_ACCOUNT,
        DONE,
        UNRECOGNIZED
    }
}
