package dev.hanbeon.payment.money;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sums of a day's first money entries in won, by the Korean hour in which the money moved. No ledger depends on them.
 *
 * @param next the cursor of the first entry that is not in them
 */
public record DayTotals(
        LocalDate date, List<Hour> hours, @Nullable String next) implements Stored {
    public static final RowType<DayTotals> TYPE = RowType.declare("day-totals", 1, DayTotals.class);

    public record Hour(long charges, long charged, long refunds, long refunded) {
        Hour plus(MoneyEntry entry, int times) {
            return entry.kind() == MoneyEntry.Kind.CHARGE
                    ? new Hour(charges + times, charged + times * entry.amount(), refunds, refunded)
                    : new Hour(charges, charged, refunds + times, refunded + times * entry.amount());
        }
    }

    static DayTotals none(LocalDate date) {
        return new DayTotals(date, Collections.nCopies(24, new Hour(0, 0, 0, 0)), null);
    }

    static Key keyOf(LocalDate date) {
        return new Key("totals", date.toString());
    }

    DayTotals plus(List<MoneyEntry> entries, @Nullable String after) {
        return adding(entries, 1, after);
    }

    DayTotals minus(MoneyEntry entry) {
        return adding(List.of(entry), -1, next);
    }

    boolean includes(MoneyEntry entry) {
        return next != null && Keys.compare(entry.work().sortOf(entry.key()), next) < 0;
    }

    private DayTotals adding(List<MoneyEntry> entries, int times, @Nullable String after) {
        List<Hour> sums = new ArrayList<>(hours);
        for (MoneyEntry entry : entries) {
            if (entry.currency() == null) {
                int hour = entry.at().atOffset(MoneyEntry.KOREA).getHour();
                sums.set(hour, sums.get(hour).plus(entry, times));
            }
        }
        return new DayTotals(date, sums, after);
    }

    @Override
    public Key key() {
        return keyOf(date);
    }
}
