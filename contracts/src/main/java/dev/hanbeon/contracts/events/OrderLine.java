package dev.hanbeon.contracts.events;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order, as it was priced.
 *
 * @param discountAmount the whole line's share of every discount
 * @param amount {@code unitPrice * quantity - discountAmount}
 * @param pointsAmount the part of {@code amount} that points pay; absent if none
 */
@RecordBuilder
public record OrderLine(
        String sku,
        String name,
        int quantity,
        long unitPrice,
        long discountAmount,
        long amount,
        boolean taxFree,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount)
        implements OrderLineBuilder.With {}
