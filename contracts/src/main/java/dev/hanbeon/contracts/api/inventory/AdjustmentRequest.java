package dev.hanbeon.contracts.api.inventory;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record AdjustmentRequest(
        long delta, @Nullable String actor, @Nullable String reason) {}
