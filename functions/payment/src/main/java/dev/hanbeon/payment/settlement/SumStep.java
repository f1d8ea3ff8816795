package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.StoreLimits;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds a page of a day's money entries to its sums, and notes those whose settlement is overdue. */
record SumStep(Tx tx, SettlementDay day) {
    /** An entry can write its difference, that one's comparison and a recheck. Then come the day, and two rows for three others. */
    private static final int FULL = StoreLimits.MAX_WRITES - 10;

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
                        line.method(), method -> verdictOn(seen.listingDays(day.date(), method)));
                watched += verdict == Verdict.TOO_EARLY ? 1 : 0;
                if (verdict == Verdict.OVERDUE) {
                    raiseOverdue(entry);
                }
            } else if (known && (line.soldDate() != null || entry.wasTakenBack())) {
                Difference.ofUnsettled(entry, tx.now()).resolve(tx);
            }
            if (entry.wasTakenBack()) {
                join.settlementOf(entry).ifPresent(row -> raiseTakenBack(entry, row));
            }
        }
        if (page.next() != null) {
            return day.summedUpTo(running.plus(lines, watched, page.next()));
        }
        DaySums whole = running.plus(lines, watched, entries.isEmpty() ? running.next() : past(entries));
        if (whole.watched() > 0) {
            whole.laterListingDays(day.date()).forEach(this::openUnlessScheduled);
        }
        return day.summed(whole, tx.now());
    }

    /** That a deposit is not paid out may be the only sign of its reversal. */
    private void raiseOverdue(MoneyEntry entry) {
        Difference.ofUnsettled(entry, tx.now()).raise(tx);
        if (entry.kind() == MoneyEntry.Kind.CHARGE && entry.paymentMethod() == PaymentMethod.VIRTUAL_ACCOUNT) {
            Rechecks.request(tx, entry.orderId(), entry.attempt(), tx.now());
        }
    }

    /** Toss had settled this refund. If it has dropped that row from its list, no fetch judges it again. */
    private void raiseTakenBack(MoneyEntry entry, SettlementRow row) {
        GatewayTransaction settled = row.listed().transaction(KoreanDay.start(row.soldDate()));
        if (row.differsOn() == null && !Difference.isKnown(tx, settled, row.soldDate())) {
            Difference.ofSettlement(entry.date(), settled, entry, tx.now()).raise(tx);
        }
    }

    /** Nothing else would read a Sunday or a month's end from before the schedule began, if it had no sale of its own. */
    private void openUnlessScheduled(LocalDate date) {
        if (!Calendar.willOpen(tx, date) && SettlementDay.find(tx, date).isEmpty()) {
            Calendar.openPassedDay(tx, date);
            tx.put(SettlementDay.opened(date, tx.now()));
        }
    }

    /** Silence proves something only once every day that could list the entry has been read for the last time. */
    private Verdict verdictOn(List<LocalDate> listingDays) {
        List<Key> keys = day.date()
                .datesUntil(Collections.max(listingDays).plusDays(1))
                .map(SettlementDay::keyOf)
                .toList();
        Collection<SettlementDay> days = tx.getAll(SettlementDay.TYPE, keys).values();
        boolean allOpen = listingDays.stream()
                .allMatch(date -> SettlementDay.find(tx, date).isPresent());
        if (!allOpen || !days.stream().allMatch(SettlementDay::isFetchedForGood)) {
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
