package dev.hanbeon.wallet.month;

import dev.hanbeon.contracts.api.wallet.PointsFiguresView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Every month's turnover, from the months' rows and the slips that the sweep has yet to take.
 *
 * @param parts several may be of one month
 * @param incomplete some slips are left out
 */
public record PointsStatement(List<PointsMonth> parts, boolean incomplete) {
    private static final int TRIES = 3;

    /** @param allSlipsAreWritten false while some wallet's entries or lapsed lots are yet to be given theirs */
    public static PointsMonthView of(Ports ports, YearMonth month, boolean allSlipsAreWritten) {
        // A commit that was decided in the month's last moment may land a little later.
        Instant finalFrom = PointsMonth.endOf(month).plus(ports.settings().margin());
        boolean over = !ports.now().isBefore(finalFrom);
        return read(ports).view(month.toString(), over, allSlipsAreWritten);
    }

    /** A slip that the sweep takes between two reads would be missed, so the months are read again to see that none was. */
    private static PointsStatement read(Ports ports) {
        List<PointsMonth> months = months(ports);
        for (int tried = 0; tried < TRIES; tried++) {
            PointsStatement whole = withSlips(ports, months);
            List<PointsMonth> again = months(ports);
            if (again.equals(months)) {
                return whole;
            }
            months = again;
        }
        return new PointsStatement(months, true);
    }

    private static List<PointsMonth> months(Ports ports) {
        return ports.rows().all(PointsMonth.TYPE, Range.of(PointsMonth.PARTITION, Range.MAX_LIMIT));
    }

    private static PointsStatement withSlips(Ports ports, List<PointsMonth> months) {
        List<PointsMonth> parts = new ArrayList<>(months);
        boolean more = false;
        for (String partition : PointsSlip.PARTITIONS) {
            Page<PointsSlip> slips = ports.rows().query(PointsSlip.TYPE, Range.of(partition, Range.MAX_LIMIT));
            slips.items().forEach(slip -> parts.add(new PointsMonth(slip.month(), slip.turnover())));
            more |= slips.next() != null;
        }
        return new PointsStatement(parts, more);
    }

    private PointsMonthView view(String month, boolean over, boolean allSlipsAreWritten) {
        Turnover before = sumOf(other -> other.compareTo(month) < 0);
        Turnover during = sumOf(month::equals);
        boolean lacks = incomplete || !allSlipsAreWritten;
        return new PointsMonthView(
                month,
                !over || lacks,
                lacks,
                figures(before.purchased(), during.purchased()),
                figures(before.rewarded(), during.rewarded()),
                figures(before.total(), during.total()),
                -pointsOf(during.total(), PointsFlow.SPENT_ON_ORDER),
                pointsOf(during.total(), PointsFlow.RETURNED_FROM_ORDER),
                before.debt() + during.debt());
    }

    private Turnover sumOf(Predicate<String> months) {
        return parts.stream()
                .filter(part -> months.test(part.month()))
                .map(PointsMonth::turnover)
                .reduce(Turnover.NONE, Turnover::plus);
    }

    private static PointsFiguresView figures(Map<PointsFlow, Long> before, Map<PointsFlow, Long> during) {
        long owedAtStart = pointsOf(before, PointsFlow.values());
        return new PointsFiguresView(
                owedAtStart,
                pointsOf(during, PointsFlow.GRANTED),
                -pointsOf(during, PointsFlow.SPENT, PointsFlow.SPENT_ON_ORDER),
                pointsOf(during, PointsFlow.RETURNED, PointsFlow.RETURNED_FROM_ORDER),
                -pointsOf(during, PointsFlow.EXPIRED),
                -pointsOf(during, PointsFlow.TAKEN_BACK),
                owedAtStart + pointsOf(during, PointsFlow.values()));
    }

    private static long pointsOf(Map<PointsFlow, Long> moved, PointsFlow... flows) {
        return Stream.of(flows).mapToLong(flow -> moved.getOrDefault(flow, 0L)).sum();
    }
}
