package dev.hanbeon.contracts.events;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For the shop too; sent for every kind of cancellation. Drop it if you have seen a higher {@code orderVersion}.
 *
 * @param restock whether the units go back on sale
 * @param returnedItems what had come back with partial refunds; {@code restock} is about the other units
 * @param chargedAmount what the buyer was charged, before any refund, or 0. A charge that comes to light later is
 *     announced under a higher version. Only a message of release 0.1.0 lacks it.
 * @param shippedItems what left in parcels and has not come back, if anything. It stays off sale whatever {@code restock} says.
 * @param refundPoints the spent points that it gives back, beside those of earlier refunds; 0 if it was never paid
 */
public record OrderCancelled(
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
        CancelReason reason,
        boolean restock,
        List<ReturnedItem> returnedItems,
        @Nullable Long chargedAmount,
        @Nullable Map<String, String> metadata,
        @Nullable List<ShippedItem> shippedItems,
        @Nullable Long pointsAmount,
        @Nullable Long refundPoints)
        implements Event {}
