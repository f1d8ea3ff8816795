package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record CartRequest(
        List<Item> items,
        @Nullable List<String> couponCodes,
        @Nullable Long expectedAmount) {
    public record Item(String sku, int quantity) {}
}
