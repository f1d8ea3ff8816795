package dev.hanbeon.contracts.api.order;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record CartRequest(
        List<Item> items,
        @Nullable List<String> couponCodes,
        @Nullable Long expectedAmount) {
    public record Item(String sku, int quantity) {}
}
