package dev.hanbeon.contracts.api.wallet;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param expiresAt only for a grant */
@RecordBuilder
public record PointsRequest(
        long points,
        String reason,
        String actor,
        @Nullable String app,
        @Nullable Instant expiresAt) {}
