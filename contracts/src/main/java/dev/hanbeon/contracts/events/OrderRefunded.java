package dev.hanbeon.contracts.events;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For the shop too; sent for successful refunds only. De-duplicate it by {@code orderId} and {@code refundId}, never by version.
 *
 * @param amount the order's amount
 * @param refundAmount what this refund paid back; 0 for a free return, or when earlier refunds had left nothing for it
 * @param returnedItems what came back with this refund
 * @param refundPoints the points that this refund gave back; absent on an order without points
 */
public record OrderRefunded(
        String orderId,
        long orderVersion,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        List<OrderLine> lines,
        List<OrderFee> fees,
        long amount,
        long taxFreeAmount,
        long discountAmount,
        String refundId,
        RefundOrigin origin,
        long refundAmount,
        long refundTaxFreeAmount,
        List<ReturnedItem> returnedItems,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount,
        @Nullable Long refundPoints)
        implements Event {}
