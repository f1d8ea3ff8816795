package dev.hanbeon.contracts.api.ops;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record BulkReplayRequest(
        List<String> ids,
        String actor,
        String reason,
        @Nullable DeadLetterStatus expectedStatus,
        @Nullable String destination) {}
