package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.FiguresView;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sums of a day's money entries, so that showing a month costs the same however many it has.
 *
 * @param soldOn by method, the latest day under which Toss has listed one of these entries
 * @param payouts by the date on which they are paid
 * @param watched the unsettled entries that have yet to be judged overdue or not
 * @param next the cursor of the first entry that is not in them
 */
public record DaySums(
        SortedMap<PaymentMethod, FiguresView> byMethod,
        SortedMap<PaymentMethod, LocalDate> soldOn,
        SortedMap<LocalDate, Long> payouts,
        long watched,
        @Nullable String next) {
    static final DaySums NONE = new DaySums(new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), 0, null);

    DaySums plus(List<SettledEntryView> lines, long moreWatched, @Nullable String after) {
        SortedMap<PaymentMethod, FiguresView> figures = new TreeMap<>(byMethod);
        SortedMap<PaymentMethod, LocalDate> sold = new TreeMap<>(soldOn);
        SortedMap<LocalDate, Long> paid = new TreeMap<>(payouts);
        for (SettledEntryView line : lines) {
            figures.merge(line.method(), line.figures(), FiguresView::plus);
            if (line.soldDate() != null && line.paidOutDate() != null) {
                sold.merge(line.method(), line.soldDate(), (one, other) -> one.isAfter(other) ? one : other);
                paid.merge(line.paidOutDate(), line.figures().payout(), Long::sum);
            }
        }
        return new DaySums(figures, sold, paid, watched + moreWatched, after);
    }

    List<PaymentMethod> unsettledMethods() {
        return byMethod.entrySet().stream()
                .filter(sum -> sum.getValue().unsettled() > 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * The days under which Toss can list an entry of this date. The day's settled entries of the same method show the
     * shop's cycle. Without any, it may be weekly or monthly, and a week may end on another day than Sunday.
     */
    List<LocalDate> listingDays(LocalDate date, PaymentMethod method) {
        LocalDate shown = soldOn.get(method);
        return shown == null
                ? List.of(
                        date.with(TemporalAdjusters.nextOrSame(DayOfWeek.SUNDAY)),
                        date.plusDays(6),
                        date.with(TemporalAdjusters.lastDayOfMonth()))
                : List.of(date, shown);
    }

    LocalDate expectedBy(LocalDate date, PaymentMethod method) {
        return Collections.max(listingDays(date, method));
    }

    /** Those after this date, for all methods that have a settlement or await one. */
    Set<LocalDate> laterListingDays(LocalDate date) {
        return Stream.concat(soldOn.keySet().stream(), unsettledMethods().stream())
                .flatMap(method -> listingDays(date, method).stream())
                .filter(date::isBefore)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
