package dev.hanbeon.contracts.events;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order, as it was priced.
 *
 * @param discountAmount the whole line's share of every discount
 * @param amount {@code unitPrice * quantity - discountAmount}
 */
public record OrderLine(
        String sku,
        String name,
        int quantity,
        long unitPrice,
        long discountAmount,
        long amount,
        boolean taxFree,
        @Nullable Map<String, String> metadata) {}
