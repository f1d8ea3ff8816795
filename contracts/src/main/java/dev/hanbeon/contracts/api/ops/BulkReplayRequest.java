package dev.hanbeon.contracts.api.ops;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record BulkReplayRequest(
        List<String> ids,
        String actor,
        String reason,
        @Nullable DeadLetterStatus expectedStatus,
        @Nullable String destination) {}
