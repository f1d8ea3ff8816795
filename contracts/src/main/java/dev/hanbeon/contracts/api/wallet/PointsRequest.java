package dev.hanbeon.contracts.api.wallet;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record PointsRequest(
        long points, String reason, String actor, @Nullable String app) {}
