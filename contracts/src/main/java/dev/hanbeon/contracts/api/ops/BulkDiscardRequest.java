package dev.hanbeon.contracts.api.ops;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record BulkDiscardRequest(
        List<String> ids,
        String actor,
        String reason,
        @Nullable DeadLetterStatus expectedStatus) {}
