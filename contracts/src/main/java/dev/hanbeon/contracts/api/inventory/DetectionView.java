package dev.hanbeon.contracts.api.inventory;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A charge that met no live reservation. */
public record DetectionView(
        String orderId,
        DetectionStatus status,
        long amount,
        Instant detectedAt,
        @Nullable Instant resolvedAt,
        @Nullable FullRefundView fullRefund,
        @Nullable Instant dueAt,
        @Nullable Boolean slow) {}
