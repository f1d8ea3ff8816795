package dev.hanbeon.payment.settlement;

import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.time.LocalDate;
import java.util.List;

/**
 * The first day whose settlements have not been asked for. It follows the comparisons from the oldest on, so it also
 * reaches the days that an earlier release recorded.
 */
public record SettlementCalendar(LocalDate next) implements Stored {
    public static final RowType<SettlementCalendar> TYPE =
            RowType.declare("settlement-calendar", 1, SettlementCalendar.class);

    private static final Key KEY = new Key("calendar", "settlements");
    private static final int DAYS_PER_RUN = 31;

    static void openComparedDays(Ports ports) {
        LocalDate next =
                ports.rows().get(TYPE, KEY).map(SettlementCalendar::next).orElse(LocalDate.EPOCH);
        if (ports.now().isBefore(Calendar.comparableAt(next))) {
            return;
        }
        List<Comparison> days = ports.rows()
                .query(
                        Comparison.TYPE,
                        Range.of(Comparison.PARTITION, DAYS_PER_RUN).withFrom(next.toString()))
                .items();
        if (!days.isEmpty()) {
            ports.update(tx -> {
                if (tx.get(TYPE, KEY).filter(moved -> !moved.next.equals(next)).isEmpty()) {
                    days.forEach(day -> tx.putIfAbsent(SettlementDay.TYPE, SettlementDay.opened(day.date(), tx.now())));
                    tx.put(new SettlementCalendar(
                            days.get(days.size() - 1).date().plusDays(1)));
                }
            });
        }
    }

    @Override
    public Key key() {
        return KEY;
    }
}
