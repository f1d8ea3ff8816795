package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record ProductView(
        String sku,
        String name,
        long price,
        boolean taxFree,
        boolean onSale,
        boolean digital,
        @Nullable Long maxPerBuyer,
        @Nullable Instant saleStartsAt,
        @Nullable Instant saleEndsAt,
        boolean drop,
        SaleStatus saleStatus,
        long version,
        Instant createdAt,
        AuditView updatedBy) {}
