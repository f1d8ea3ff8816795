package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.StoreLimits;
import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds a page of a day's money entries to its sums, and notes those whose settlement is overdue. */
record SumStep(Tx tx, SettlementDay day) {
    /** An entry can write its difference and that one's comparison, and the day is written last. */
    private static final int FULL = StoreLimits.MAX_WRITES - 3;

    private enum Verdict {
        TOO_EARLY,
        OVERDUE,
        NONE_IS_DUE
    }

    /** If the page's differences do not all fit, the day stays on it and meets them again. */
    SettlementDay after(Page<MoneyEntry> page) {
        List<MoneyEntry> entries = page.items();
        SettledEntries join = SettledEntries.load(tx, day.date(), entries);
        List<SettledEntryView> lines = entries.stream().map(join::lineOf).toList();
        Map<PaymentMethod, Verdict> verdicts = new EnumMap<>(PaymentMethod.class);
        DaySums running = day.position().running();
        // The last visit has seen the whole day, and so knows more of its cycle.
        DaySums seen = Objects.requireNonNullElse(day.sums(), running).plus(lines, 0, null);
        long watched = 0;
        for (int index = 0; index < entries.size(); index++) {
            if (tx.size() >= FULL) {
                return day.summedUpTo(running);
            }
            MoneyEntry entry = entries.get(index);
            SettledEntryView line = lines.get(index);
            boolean known = join.differenceOf(entry).isPresent();
            if (line.settlement() == SettledEntryView.Settlement.AWAITED && !known) {
                Verdict verdict = verdicts.computeIfAbsent(
                        line.method(), method -> verdictOn(seen.expectedBy(day.date(), method)));
                watched += verdict == Verdict.TOO_EARLY ? 1 : 0;
                if (verdict == Verdict.OVERDUE) {
                    Difference.ofUnsettled(entry, tx.now()).raise(tx);
                }
            } else if (known && line.soldDate() != null) {
                Difference.ofUnsettled(entry, tx.now()).resolve(tx);
            }
        }
        return page.next() == null
                ? day.summed(running.plus(lines, watched, entries.isEmpty() ? running.next() : past(entries)), tx.now())
                : day.summedUpTo(running.plus(lines, watched, page.next()));
    }

    /** Silence proves something only once every day that could list the entry has been read for the last time. */
    private Verdict verdictOn(LocalDate expectedBy) {
        List<Key> keys = day.date()
                .datesUntil(expectedBy.plusDays(1))
                .map(SettlementDay::keyOf)
                .toList();
        Collection<SettlementDay> days = tx.getAll(SettlementDay.TYPE, keys).values();
        if (SettlementDay.find(tx, expectedBy).isEmpty() || !days.stream().allMatch(SettlementDay::isFetchedForGood)) {
            return Verdict.TOO_EARLY;
        }
        return day.testKey() && !settlesTestKeys(days) ? Verdict.NONE_IS_DUE : Verdict.OVERDUE;
    }

    /** Toss does not, but a simulator may. */
    static boolean settlesTestKeys(Collection<SettlementDay> days) {
        return days.stream().anyMatch(day -> day.testKey() && !day.deposits().isEmpty());
    }

    /** A cursor that sorts after the last of these entries, and before any that is recorded later. */
    private static String past(List<MoneyEntry> entries) {
        MoneyEntry last = entries.get(entries.size() - 1);
        return last.work().sortOf(last.key()) + "+";
    }
}
