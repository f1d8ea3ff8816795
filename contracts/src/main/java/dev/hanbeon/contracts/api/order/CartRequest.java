package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record CartRequest(
        List<Item> items,
        @Nullable List<String> couponCodes,
        @Nullable Long expectedAmount,
        @Nullable Recipient recipient,
        @Nullable Map<String, String> metadata,
        @Nullable Long points)
        implements CartRequestBuilder.With {
    public CartRequest(List<Item> items, @Nullable List<String> couponCodes, @Nullable Long expectedAmount) {
        this(items, couponCodes, expectedAmount, null, null, null);
    }

    public record Item(String sku, int quantity, @Nullable Map<String, String> metadata) {
        public Item(String sku, int quantity) {
            this(sku, quantity, null);
        }
    }
}
