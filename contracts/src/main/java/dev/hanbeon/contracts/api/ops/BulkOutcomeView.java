package dev.hanbeon.contracts.api.ops;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record BulkOutcomeView(List<Item> items) {
    public record Item(
            String id,
            @Nullable DeadLetterStatus status,
            @Nullable String code,
            @Nullable String detail) {}
}
