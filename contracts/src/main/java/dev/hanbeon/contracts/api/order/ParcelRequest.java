package dev.hanbeon.contracts.api.order;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param items null for all that is left to ship */
public record ParcelRequest(
        @Nullable List<LineUnits> items,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        @Nullable String actor,
        @Nullable String reason) {}
