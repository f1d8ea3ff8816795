package dev.hanbeon.contracts.events;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks Inventory to put a refund's returned units back on sale. It is answered by {@code stock.restocked}.
 *
 * @param returnedAt when the return was recorded, if any of its units had shipped
 */
public record OrderRestockRequested(
        String orderId,
        String refundId,
        List<ReturnedItem> items,
        @Nullable Instant returnedAt) implements Event {}
