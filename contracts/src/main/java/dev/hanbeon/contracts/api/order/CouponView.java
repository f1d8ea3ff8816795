package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record CouponView(
        String code,
        Type type,
        long value,
        @Nullable Long maxDiscount,
        long minimumSpend,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        @Nullable Long maxUses,
        @Nullable Long maxUsesPerBuyer,
        boolean enabled,
        long uses,
        long version,
        Instant createdAt,
        AuditView updatedBy) {
    public enum Type {
        FIXED,
        PERCENT,
        UNRECOGNIZED
    }
}
