package dev.hanbeon.order.coupon;

import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.json.Enums;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a coupon gives, when, and how often.
 *
 * @param value won, or percent
 * @param minimumSpend compared with the order's total before any discount
 * @param endsAt the first instant at which it no longer applies
 */
public record CouponTerms(
        Type type,
        long value,
        @Nullable Long maxDiscount,
        long minimumSpend,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        @Nullable Long maxUses,
        @Nullable Long maxUsesPerBuyer,
        boolean enabled) {
    public enum Type {
        FIXED,
        PERCENT
    }

    static CouponTerms of(CouponRequest asked) {
        return new CouponTerms(
                Enums.as(Type.class, asked.type()),
                asked.value(),
                asked.maxDiscount(),
                Objects.requireNonNullElse(asked.minimumSpend(), 0L),
                asked.startsAt(),
                asked.endsAt(),
                asked.maxUses(),
                asked.maxUsesPerBuyer(),
                !Boolean.FALSE.equals(asked.enabled()));
    }

    boolean isActive(Instant now) {
        return enabled && (startsAt == null || !now.isBefore(startsAt)) && (endsAt == null || now.isBefore(endsAt));
    }

    /** Rounded down, and never more than the amount. */
    long discountOn(long amount) {
        long discount = Math.min(amount, type == Type.FIXED ? value : Math.multiplyExact(amount, value) / 100);
        return maxDiscount == null ? discount : Math.min(discount, maxDiscount);
    }
}
