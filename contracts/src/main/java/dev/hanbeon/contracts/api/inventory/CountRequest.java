package dev.hanbeon.contracts.api.inventory;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record CountRequest(
        long available,
        long expectedAvailable,
        @Nullable String actor,
        @Nullable String reason) {}
