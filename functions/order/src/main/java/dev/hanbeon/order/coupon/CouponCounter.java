package dev.hanbeon.order.coupon;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the counters that add up to a coupon's uses. An order writes only one of them, so a popular coupon has no hot
 * row. A coupon without a limit is counted too, because an edit may give it one.
 */
public record CouponCounter(String code, int shard, long uses) implements Stored {
    public static final RowType<CouponCounter> TYPE = RowType.declare("coupon-tally", 1, CouponCounter.class);

    /** Stored rows pin this. A commit may name every counter of each of its coupons, and holds 100 writes. */
    static final int SHARDS = 16;

    static Key keyOf(String code, int shard) {
        return new Key("coupon-tally#" + code + "#" + shard, "tally");
    }

    static List<Key> keysOf(String code) {
        return IntStream.range(0, SHARDS).mapToObj(shard -> keyOf(code, shard)).toList();
    }

    static CouponCounter read(Tx tx, String code, int shard) {
        return tx.get(TYPE, keyOf(code, shard)).orElse(new CouponCounter(code, shard, 0));
    }

    /** How far this counter is below its part of a limit. The parts add up to the limit. */
    long roomUnder(long maxUses) {
        return maxUses / SHARDS + (shard < maxUses % SHARDS ? 1 : 0) - uses;
    }

    CouponCounter plus(int change) {
        return new CouponCounter(code, shard, uses + change);
    }

    @Override
    public Key key() {
        return keyOf(code, shard);
    }
}
