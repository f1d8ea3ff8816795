package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record CouponRequest(
        CouponView.Type type,
        long value,
        @Nullable Long maxDiscount,
        @Nullable Long minimumSpend,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        @Nullable Long maxUses,
        @Nullable Long maxUsesPerBuyer,
        @Nullable Boolean enabled,
        @Nullable Long expectedVersion) {}
