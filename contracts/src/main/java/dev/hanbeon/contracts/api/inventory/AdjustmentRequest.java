package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.Nullable;

public record AdjustmentRequest(
        long delta, @Nullable String actor, @Nullable String reason) {}
