package dev.hanbeon.wallet.month;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;

/** An entry's turnover that is not in its month's row yet. It names no member. */
public record PointsSlip(String slipId, String month, Turnover turnover) implements Stored {
    public static final RowType<PointsSlip> TYPE = RowType.declare("points-slip", 1, PointsSlip.class);

    /** A partition takes 1,000 write units a second, and a slip costs four. Stored slips pin this number. */
    static final List<String> PARTITIONS =
            IntStream.range(0, 4).mapToObj(shard -> "points-slips#" + shard).toList();

    public static PointsSlip of(String slipId, YearMonth month, Turnover turnover) {
        return new PointsSlip(slipId, month.toString(), turnover);
    }

    @Override
    public Key key() {
        return new Key(PARTITIONS.get(Math.floorMod(slipId.hashCode(), PARTITIONS.size())), slipId);
    }
}
