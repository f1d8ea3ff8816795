package dev.hanbeon.wallet.month;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;

/**
 * The sum of the slips that the sweep has taken for one Korean month. Only the sweep writes it.
 *
 * @param month such as {@code 2027-03}
 */
public record PointsMonth(String month, Turnover turnover) implements Stored {
    public static final RowType<PointsMonth> TYPE = RowType.declare("points-month", 1, PointsMonth.class);

    static final String PARTITION = "points-months";
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    public static YearMonth containing(Instant time) {
        return YearMonth.from(time.atOffset(KOREA));
    }

    /** The first moment after it. */
    public static Instant endOf(YearMonth month) {
        return month.plusMonths(1).atDay(1).atStartOfDay().toInstant(KOREA);
    }

    static Key keyOf(String month) {
        return new Key(PARTITION, month);
    }

    @Override
    public Key key() {
        return keyOf(month);
    }
}
