package dev.hanbeon.contracts.api.order;

import java.util.Map;
import org.jspecify.annotations.Nullable;

public record OrderItemView(
        int line,
        String sku,
        String name,
        int quantity,
        long unitPrice,
        long discountAmount,
        long amount,
        boolean taxFree,
        long returnedQuantity,
        @Nullable Integer unshippedQuantity,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount) {}
