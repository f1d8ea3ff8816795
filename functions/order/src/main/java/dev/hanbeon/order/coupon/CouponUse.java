package dev.hanbeon.order.coupon;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One order's use of one coupon.
 *
 * @param shard the {@link CouponCounter} that counts it
 * @param returnedAt set once the order's cancellation has given the use back
 */
@RecordBuilder
public record CouponUse(
        String orderId,
        String code,
        String buyerId,
        int shard,
        long discountAmount,
        @Nullable Instant returnedAt) implements Stored, CouponUseBuilder.With {
    public static final RowType<CouponUse> TYPE = RowType.declare("coupon-use", 1, CouponUse.class);

    public static Key keyOf(String orderId, String code) {
        return new Key("order#" + orderId, "coupon#" + code);
    }

    @Override
    public Key key() {
        return keyOf(orderId, code);
    }
}
