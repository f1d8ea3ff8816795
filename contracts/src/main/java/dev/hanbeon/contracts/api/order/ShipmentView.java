package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

public record ShipmentView(
        @Nullable String carrier, @Nullable String trackingNumber) {}
