package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.contracts.api.payment.MoneyTotalsView;
import dev.hanbeon.contracts.api.payment.MoneyTotalsView.Hour;
import java.time.LocalDate;
import java.util.function.ToLongFunction;

/** A day's charges and refunds by the Korean hour. */
public record Chart(MoneyTotalsView day) implements Panel.Body {
    public static Panel of(Visit visit, LocalDate date) {
        return Panel.of(new Chart(visit.admin().money().totals(date)));
    }

    public Hour total() {
        return new Hour(sum(Hour::charges), sum(Hour::charged), sum(Hour::refunds), sum(Hour::refunded));
    }

    private long sum(ToLongFunction<Hour> figure) {
        return day.hours().stream().mapToLong(figure).sum();
    }

    /** The top of the axis: a round amount, with a round half, that no bar exceeds. */
    public long ceiling() {
        long highest = day.hours().stream()
                .mapToLong(hour -> Math.max(hour.charged(), hour.refunded()))
                .max()
                .orElse(0);
        long unit = 1_000;
        while (unit * 10 < highest) {
            unit *= 10;
        }
        return Math.max(1, (highest + 2 * unit - 1) / (2 * unit)) * 2 * unit;
    }

    /** Any money at all gets a bar that can be seen. */
    public int barHeight(long amount, int fullHeight) {
        return amount == 0 ? 0 : (int) Math.max(2, Math.round((double) amount / ceiling() * fullHeight));
    }
}
