package dev.hanbeon.contracts.api.ops;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record ReplayRequest(
        String actor,
        String reason,
        @Nullable DeadLetterStatus expectedStatus,
        @Nullable String destination) {}
