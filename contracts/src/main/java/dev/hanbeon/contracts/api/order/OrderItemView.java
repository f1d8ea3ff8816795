package dev.hanbeon.contracts.api.order;

public record OrderItemView(
        int line,
        String sku,
        String name,
        int quantity,
        long unitPrice,
        long discountAmount,
        long amount,
        boolean taxFree,
        long returnedQuantity) {}
