package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record ShipRequest(
        @Nullable String actor,
        @Nullable String reason,
        @Nullable String carrier,
        @Nullable String trackingNumber) {}
