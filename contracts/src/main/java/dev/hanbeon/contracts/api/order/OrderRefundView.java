package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.events.RefundOrigin;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record OrderRefundView(
        String orderId,
        String refundId,
        RefundOrigin origin,
        Status status,
        long amount,
        long taxFreeAmount,
        @Nullable Long requestedAmount,
        @Nullable Long points,
        List<Item> items,
        boolean restockPending,
        @Nullable String failureCode,
        @Nullable AuditView by,
        Instant createdAt,
        @Nullable Instant succeededAt,
        @Nullable Instant dueAt,
        @Nullable Boolean slow) {
    public enum Status {
        REQUESTED,
        FAILED,
        WITHDRAWN,
        SUCCEEDED,
        UNRECOGNIZED
    }

    public record Item(
            int line,
            String sku,
            int quantity,
            boolean restock,
            @Nullable Integer shippedQuantity) {}
}
