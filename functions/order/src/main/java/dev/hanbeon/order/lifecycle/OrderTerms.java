package dev.hanbeon.order.lifecycle;

import dev.hanbeon.order.pricing.Bill;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who ordered what, at which prices. Only an erasure changes it. */
public record OrderTerms(
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        Bill bill,
        List<String> couponCodes,
        @Nullable Map<String, String> metadata) {}
