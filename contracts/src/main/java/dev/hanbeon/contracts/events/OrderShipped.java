package dev.hanbeon.contracts.events;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For the shop too; one for each parcel. Keep the highest {@code revision} of each {@code orderId} and {@code shipmentId}.
 *
 * @param amount the order's amount
 * @param revision 1, and one more for each correction of the carrier or the tracking number, or for a refund that makes it {@code complete}
 * @param complete whether the order had no unit left to ship when this was announced
 */
public record OrderShipped(
        String orderId,
        long orderVersion,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        long amount,
        String shipmentId,
        int revision,
        List<ShippedItem> items,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        Instant shippedAt,
        boolean complete,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount)
        implements Event {}
