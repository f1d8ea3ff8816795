package dev.hanbeon.payment.settlement;

import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.comparison.Pairing;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.StoreLimits;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores settlements that Toss lists under one day, and notes those that fit no money entry. */
record FetchStep(Tx tx, LocalDate date, Pairing pairing) {
    /** One row can write itself, a difference, that one's comparison, and three days. */
    private static final int FULL = StoreLimits.MAX_WRITES - 6;

    /** Returns how many of the rows fit this commit. */
    int take(List<GatewaySettlement> rows) {
        prefetch(rows);
        int taken = 0;
        boolean news = false;
        for (; taken < rows.size() && tx.size() < FULL; taken++) {
            news |= store(rows.get(taken));
        }
        if (tx.size() > 0) {
            tx.put(day(date).stepped(news));
        }
        return taken;
    }

    private boolean store(GatewaySettlement listed) {
        GatewayTransaction transaction = listed.transaction(KoreanDay.start(date));
        SettlementRow place = place(listed, transaction);
        SettlementRow old = tx.get(SettlementRow.TYPE, place.key()).orElse(null);
        MoneyEntry entry = entryOf(place, transaction).orElse(null);
        SettlementRow row = place.differing(judge(place, transaction, entry, old == null ? null : old.differsOn()));
        if (row.equals(old)) {
            return false;
        }
        // The row's version settles the race between two readers, and the deposits change in the same commit.
        tx.put(row);
        if (old != null) {
            tx.put(day(old.soldDate()).counting(old, -1));
        }
        tx.put(day(date).counting(row, 1));
        if (entry != null) {
            SettlementDay.sumAgain(tx, entry.date());
        }
        return true;
    }

    /** An attempt has one charge, so a second settlement that claims to be it stands apart, and has no entry. */
    private SettlementRow place(GatewaySettlement listed, GatewayTransaction transaction) {
        AttemptId attempt = AttemptId.parse(listed.orderId()).orElse(null);
        if (attempt == null) {
            return new SettlementRow(null, null, date, listed, null);
        }
        boolean hasOurKey = tx.get(MoneyEntry.TYPE, entryKey(attempt, listed))
                .filter(entry -> listed.transactionKey().equals(entry.transactionKey()))
                .isPresent();
        if (!hasOurKey && pairing.isForeign(transaction)) {
            return new SettlementRow(null, null, date, listed, null);
        }
        boolean isTheCharge = listed.amount() > 0
                && (hasOurKey || pairing.repairable(transaction).isPresent())
                && tx.get(SettlementRow.TYPE, SettlementRow.keyOfCharge(attempt.orderId(), attempt.number()))
                        .filter(taken -> !taken.listed().transactionKey().equals(listed.transactionKey()))
                        .isEmpty();
        return new SettlementRow(
                attempt.orderId(), isTheCharge ? Integer.valueOf(attempt.number()) : null, date, listed, null);
    }

    private Optional<MoneyEntry> entryOf(SettlementRow row, GatewayTransaction transaction) {
        if (row.orderId() == null) {
            return Optional.empty();
        }
        return row.chargeOfAttempt() != null
                ? MoneyEntry.findCharge(tx, row.orderId(), row.chargeOfAttempt())
                : pairing.find(transaction).filter(entry -> entry.kind() == MoneyEntry.Kind.REFUND);
    }

    /** Returns the day that holds the row's difference, if it has one. */
    private @Nullable LocalDate judge(
            SettlementRow row, GatewayTransaction transaction, @Nullable MoneyEntry entry, @Nullable LocalDate known) {
        boolean agrees = entry == null
                ? row.orderId() == null
                : SettledEntries.signedWon(entry) == row.listed().amount();
        if (known == null
                && (agrees
                        || (entry == null && mayYetBeRecorded(transaction))
                        || Difference.isKnown(tx, transaction, date))) {
            return null;
        }
        Difference difference =
                Difference.ofSettlement(known == null ? dayOfDifference(entry) : known, transaction, entry, tx.now());
        if (agrees) {
            difference.resolve(tx);
            return null;
        }
        difference.raise(tx);
        return difference.date();
    }

    /** On a weekly cycle Toss's day can lie in the next month, and it is the entry's month that must stay provisional. */
    private LocalDate dayOfDifference(@Nullable MoneyEntry entry) {
        return entry != null
                        && tx.get(Comparison.TYPE, Comparison.keyOf(entry.date()))
                                .isPresent()
                ? entry.date()
                : date;
    }

    /**
     * Work that is under way may record it, and in the first night so may a repair by the day's comparison. The last
     * fetch waits for neither: a deposit or its refund can be under way for weeks, and nothing would judge the row again.
     */
    private boolean mayYetBeRecorded(GatewayTransaction transaction) {
        boolean comparing = tx.now().isBefore(Calendar.comparableAt(date.plusDays(1)))
                && tx.get(Comparison.TYPE, Comparison.keyOf(date))
                        .filter(comparison -> comparison.finishedAt() == null)
                        .isPresent();
        return comparing
                || (tx.now().isBefore(SettlementDay.lastFetchOf(date)) && pairing.mayYetBeRecorded(transaction));
    }

    /** Reads in a few round trips what ordinary rows need. */
    private void prefetch(List<GatewaySettlement> rows) {
        List<Key> entries = new ArrayList<>();
        List<Key> stored = new ArrayList<>();
        List<Key> payments = new ArrayList<>();
        for (GatewaySettlement row : rows) {
            AttemptId.parse(row.orderId())
                    .ifPresentOrElse(
                            attempt -> {
                                entries.add(entryKey(attempt, row));
                                entries.add(MoneyEntry.keyOfCharge(attempt.orderId(), attempt.number()));
                                stored.add(
                                        row.amount() > 0
                                                ? SettlementRow.keyOfCharge(attempt.orderId(), attempt.number())
                                                : SettlementRow.keyOf(attempt.orderId(), row.transactionKey()));
                            },
                            () -> stored.add(SettlementRow.keyOf(null, row.transactionKey())));
        }
        tx.getAll(MoneyEntry.TYPE, entries);
        for (GatewaySettlement row : rows) {
            AttemptId.parse(row.orderId())
                    .filter(attempt ->
                            tx.get(MoneyEntry.TYPE, entryKey(attempt, row)).isEmpty())
                    .ifPresent(attempt -> {
                        payments.add(Payment.keyOf(attempt.orderId()));
                        stored.add(SettlementRow.keyOf(null, row.transactionKey()));
                    });
        }
        tx.getAll(Payment.TYPE, payments);
        tx.getAll(SettlementRow.TYPE, stored);
    }

    private static Key entryKey(AttemptId attempt, GatewaySettlement row) {
        return row.amount() > 0
                ? MoneyEntry.keyOfCharge(attempt.orderId(), attempt.number())
                : MoneyEntry.keyOfRefund(attempt.orderId(), row.transactionKey());
    }

    private SettlementDay day(LocalDate soldDate) {
        return SettlementDay.find(tx, soldDate).orElseThrow();
    }
}
