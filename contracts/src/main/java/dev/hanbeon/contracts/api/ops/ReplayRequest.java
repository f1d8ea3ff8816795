package dev.hanbeon.contracts.api.ops;

import org.jspecify.annotations.Nullable;

public record ReplayRequest(
        String actor,
        String reason,
        @Nullable DeadLetterStatus expectedStatus,
        @Nullable String destination) {}
