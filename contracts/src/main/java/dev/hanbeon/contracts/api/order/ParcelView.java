package dev.hanbeon.contracts.api.order;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record ParcelView(
        String shipmentId,
        List<LineUnits> items,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        Instant shippedAt) {}
