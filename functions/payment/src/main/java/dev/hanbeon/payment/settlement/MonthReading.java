package dev.hanbeon.payment.settlement;

import static java.util.stream.Collectors.toMap;

import dev.hanbeon.contracts.api.payment.MonthTally;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.contracts.api.payment.MonthView.Cause;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.refund.Transfers;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a month from its days' stored sums, and says what keeps it from being final. */
final class MonthReading {
    /** Of each day, this many entries are read beyond its sums. */
    private static final int READ_LIVE = 200;

    /** How long after its sale a deposit is looked for. A phone payment can take three months. */
    private static final int PAYOUT_MONTHS = 4;

    private final Ports ports;
    private final YearMonth month;
    private final LocalDate today;
    private final MonthTally tally;
    private final Map<LocalDate, Comparison> comparisons;
    private final Map<LocalDate, SettlementDay> days;
    private final Map<Cause, List<LocalDate>> causes = new EnumMap<>(Cause.class);
    private final List<LocalDate> uncounted = new ArrayList<>();

    /** The verdicts are read first, so that the sums are never older than they are. */
    private MonthReading(Ports ports, YearMonth month) {
        this.ports = ports;
        this.month = month;
        today = KoreanDay.of(ports.now());
        tally = new MonthTally(month);
        comparisons = ports.rows().all(Comparison.TYPE, range(Comparison.PARTITION, month, month)).stream()
                .collect(toMap(Comparison::date, Function.identity()));
        Range sold = range(SettlementDay.PARTITION, month.minusMonths(PAYOUT_MONTHS), month);
        days = ports.rows().all(SettlementDay.TYPE, sold).stream()
                .collect(toMap(SettlementDay::date, Function.identity()));
    }

    static MonthView of(Ports ports, YearMonth month) {
        return new MonthReading(ports, month).read();
    }

    private MonthView read() {
        noteUnreadEarlierDays();
        Transfers.daysInTransit(ports.rows()).stream()
                .filter(date -> YearMonth.from(date).equals(month))
                .forEach(date -> note(Cause.REFUNDS_IN_TRANSIT, date));
        for (LocalDate date : tally.dates()) {
            DaySums sums = date.isAfter(today) ? DaySums.NONE : sumsOf(date);
            sums.byMethod().forEach((method, figures) -> tally.add(date, method, figures));
            sums.payouts().forEach(tally::addPayout);
            if (date.isBefore(today)) {
                judge(date, sums);
            } else {
                note(Cause.NOT_OVER, date);
            }
        }
        List<MonthView.Reason> reasons = causes.entrySet().stream()
                .map(cause -> new MonthView.Reason(
                        cause.getKey(),
                        cause.getValue(),
                        cause.getKey() == Cause.NOT_FETCHED ? lastError(cause.getValue()) : null))
                .toList();
        return tally.view(today, reasons, uncounted, deposits());
    }

    /** What was sold before this month may be paid during it, so the deposits are short without those days. */
    private void noteUnreadEarlierDays() {
        days.values().stream()
                .filter(day -> day.date().isBefore(month.atDay(1)) && day.fetchedAt() == null)
                .map(SettlementDay::date)
                .sorted()
                .forEach(date -> note(Cause.NOT_FETCHED, date));
    }

    private DaySums sumsOf(LocalDate date) {
        SettlementDay day = days.get(date);
        DaySums stored = day == null || day.sums() == null ? DaySums.NONE : day.sums();
        Page<SettledEntryView> rest = MonthRoutes.lines(ports, date, READ_LIVE, stored.next());
        if (rest.next() != null) {
            uncounted.add(date);
        }
        return stored.plus(rest.items(), 0, null);
    }

    private void judge(LocalDate date, DaySums sums) {
        Comparison comparison = comparisons.get(date);
        if (comparison == null) {
            // An empty day that the schedule never reaches is one from before the shop opened.
            if (ports.transact(tx -> Calendar.willOpen(tx, date))) {
                note(Cause.NOT_COMPARED, date);
            } else if (!sums.byMethod().isEmpty()) {
                note(Cause.NOT_SCHEDULED, date);
            }
            return;
        }
        if (comparison.finishedAt() == null) {
            note(Cause.NOT_COMPARED, date);
        }
        if (comparison.differences().open() > 0) {
            note(Cause.OPEN_DIFFERENCES, date);
        }
        SettlementDay day = days.get(date);
        if (day == null || day.sums() == null || day.isDue(ports.now()) || day.lastError() != null) {
            note(Cause.NOT_FETCHED, date);
        } else if (!sums.unsettledMethods().isEmpty() || uncounted.contains(date)) {
            note(day.testKey() && !SumStep.settlesTestKeys(days.values()) ? Cause.TEST_KEY : Cause.NOT_SETTLED, date);
        }
    }

    private void note(Cause cause, LocalDate date) {
        causes.computeIfAbsent(cause, unused -> new ArrayList<>()).add(date);
    }

    private @Nullable String lastError(List<LocalDate> dates) {
        return dates.stream()
                .map(days::get)
                .filter(Objects::nonNull)
                .map(SettlementDay::lastError)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private List<MonthView.Deposit> deposits() {
        List<MonthView.Deposit> deposits = new ArrayList<>();
        days.forEach((soldDate, day) -> day.deposits().forEach((paidOutDate, deposit) -> {
            if (YearMonth.from(paidOutDate).equals(month) && (deposit.amount() != 0 || deposit.otherSystems() != 0)) {
                deposits.add(new MonthView.Deposit(paidOutDate, soldDate, deposit.amount(), deposit.otherSystems()));
            }
        }));
        deposits.sort(Comparator.comparing(MonthView.Deposit::paidOutDate).thenComparing(MonthView.Deposit::soldDate));
        return deposits;
    }

    private static Range range(String partition, YearMonth first, YearMonth last) {
        return Range.of(partition, Range.MAX_LIMIT)
                .withFrom(first.atDay(1).toString())
                .withTo(last.atEndOfMonth().toString());
    }
}
