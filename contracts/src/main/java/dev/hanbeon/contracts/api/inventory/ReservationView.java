package dev.hanbeon.contracts.api.inventory;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record ReservationView(
        String orderId,
        Status status,
        List<Units> items,
        @Nullable List<String> shortSkus,
        Instant createdAt,
        @Nullable Instant confirmedAt,
        @Nullable Instant releasedAt,
        @Nullable Boolean restocked,
        List<Units> offSale,
        @Nullable List<Units> held,
        @Nullable List<Units> recounted,
        @Nullable DetectionView detection,
        @Nullable FullRefundView fullRefund,
        @Nullable Instant dueAt) {
    public enum Status {
        RESERVED,
        CONFIRMED,
        RELEASED,
        REJECTED,
        UNRECOGNIZED
    }

    public record Units(String sku, int quantity) {}
}
