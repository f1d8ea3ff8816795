package dev.hanbeon.contracts.api.order;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record RefundQuoteView(
        long amount,
        long taxFreeAmount,
        long itemsAmount,
        List<Item> items,
        boolean cancelsOrder,
        long refundableAmount,
        long refundableTaxFreeAmount,
        long returnedQuantity,
        @Nullable Long points,
        @Nullable Long itemsPoints,
        @Nullable Long refundablePoints) {
    public record Item(
            int line, String sku, int quantity, @Nullable Integer shippedQuantity) {}
}
