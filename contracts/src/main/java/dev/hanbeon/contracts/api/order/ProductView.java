package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;

public record ProductView(
        String sku,
        String name,
        long price,
        boolean taxFree,
        boolean onSale,
        boolean digital,
        long version,
        Instant createdAt,
        AuditView updatedBy) {}
