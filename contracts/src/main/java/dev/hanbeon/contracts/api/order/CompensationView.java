package dev.hanbeon.contracts.api.order;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The refund owed on an order that was both charged and cancelled. */
public record CompensationView(
        String orderId,
        CompensationStatus status,
        Instant detectedAt,
        @Nullable String failureCode,
        @Nullable Instant resolvedAt,
        @Nullable Instant dueAt,
        @Nullable Boolean slow) {}
