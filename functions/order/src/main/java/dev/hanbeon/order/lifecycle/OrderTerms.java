package dev.hanbeon.order.lifecycle;

import dev.hanbeon.order.pricing.Bill;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who ordered what, at which prices. Only an erasure changes it.
 *
 * @param limitedUnits by SKU, the units that count against a {@code maxPerBuyer}; absent if none do
 * @param drop present if one of its products was a drop
 */
public record OrderTerms(
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        Bill bill,
        List<String> couponCodes,
        @Nullable Map<String, String> metadata,
        @Nullable Map<String, Integer> limitedUnits,
        @Nullable Boolean drop) {}
