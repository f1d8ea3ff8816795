package dev.hanbeon.contracts.api.payment;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds up a month. Payment feeds it each day's sums and an export feeds it each entry, so the two add alike. */
public final class MonthTally {
    private final YearMonth month;
    private final Map<PaymentMethod, FiguresView> byMethod = new EnumMap<>(PaymentMethod.class);
    private final Map<LocalDate, FiguresView> byDay = new TreeMap<>();
    private final Map<LocalDate, Long> payouts = new TreeMap<>();

    public MonthTally(YearMonth month) {
        this.month = month;
        month.atDay(1).datesUntil(month.plusMonths(1).atDay(1)).forEach(date -> byDay.put(date, FiguresView.NONE));
    }

    public List<LocalDate> dates() {
        return List.copyOf(byDay.keySet());
    }

    public void add(SettledEntryView line) {
        add(line.entry().date(), line.method(), line.figures());
        if (line.paidOutDate() != null) {
            addPayout(line.paidOutDate(), line.figures().payout());
        }
    }

    public void add(LocalDate date, PaymentMethod method, FiguresView figures) {
        byMethod.merge(method, figures, FiguresView::plus);
        byDay.merge(date, figures, FiguresView::plus);
    }

    public void addPayout(LocalDate paidOutDate, long amount) {
        payouts.merge(paidOutDate, amount, Long::sum);
    }

    public MonthView view(
            LocalDate asOf,
            List<MonthView.Reason> reasons,
            List<LocalDate> uncounted,
            List<MonthView.Deposit> deposits) {
        FiguresView totals = byMethod.values().stream().reduce(FiguresView.NONE, FiguresView::plus);
        long paidOut = payouts.entrySet().stream()
                .filter(payout -> !payout.getKey().isAfter(asOf))
                .mapToLong(Map.Entry::getValue)
                .sum();
        return new MonthView(
                month.toString(),
                asOf,
                !reasons.isEmpty(),
                reasons,
                totals.sales(),
                totals.refunds(),
                totals.net(),
                paidOut,
                totals.awaiting() + totals.payout() - paidOut,
                totals,
                byMethod.entrySet().stream()
                        .map(sum -> new MonthView.Method(sum.getKey(), sum.getValue()))
                        .toList(),
                byDay.entrySet().stream()
                        .map(day -> new MonthView.Day(
                                day.getKey(),
                                day.getValue().sales(),
                                day.getValue().refunds()))
                        .toList(),
                uncounted,
                payouts.entrySet().stream()
                        .map(payout -> new MonthView.Payout(payout.getKey(), payout.getValue()))
                        .toList(),
                deposits);
    }
}
