package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

public record ShipRequest(
        @Nullable String actor,
        @Nullable String reason,
        @Nullable String carrier,
        @Nullable String trackingNumber) {}
