package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.FiguresViewBuilder;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.contracts.api.payment.SettledEntryView.Settlement;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.comparison.ListedMark;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins a day's money entries to their settlements, and works out what each adds to the month. */
record SettledEntries(Tx tx, boolean dayHasDifferences) {

    /** Reads in a few round trips what these entries need. */
    static SettledEntries load(Tx tx, LocalDate date, List<MoneyEntry> entries) {
        boolean differences = tx.get(Comparison.TYPE, Comparison.keyOf(date))
                .map(Comparison::differences)
                .filter(counts -> counts.open() + counts.acknowledged() > 0)
                .isPresent();
        SettledEntries join = new SettledEntries(tx, differences);
        tx.getAll(
                SettlementRow.TYPE,
                entries.stream().flatMap(entry -> join.rowKey(entry).stream()).toList());
        if (differences) {
            tx.getAll(
                    Difference.TYPE,
                    entries.stream().flatMap(join::differenceKeys).toList());
        }
        return join;
    }

    static long signedWon(MoneyEntry entry) {
        return sign(entry) * entry.won();
    }

    /** Its {@code NOT_PAID_OUT} or {@code MISSING_AT_TOSS}, if that is open or accepted. */
    Optional<Difference> differenceOf(MoneyEntry entry) {
        return dayHasDifferences
                ? differenceKeys(entry)
                        .flatMap(key -> tx.get(Difference.TYPE, key).stream())
                        .filter(difference -> difference.status() != Difference.Status.RESOLVED)
                        .findFirst()
                : Optional.empty();
    }

    Optional<SettlementRow> settlementOf(MoneyEntry entry) {
        return rowKey(entry).flatMap(key -> tx.get(SettlementRow.TYPE, key));
    }

    SettledEntryView lineOf(MoneyEntry entry) {
        SettlementRow row = settlementOf(entry).orElse(null);
        long net = signedWon(entry);
        FiguresViewBuilder figures = taxed(entry);
        PaymentMethod method = methodOf(entry, row);
        if (row != null) {
            GatewaySettlement listed = row.listed();
            figures.fees(listed.fee())
                    .feesVat(listed.feeVat())
                    .payout(listed.payout())
                    .discrepancy(net - listed.amount());
            return new SettledEntryView(
                    entry.view(), method, Settlement.SETTLED, row.soldDate(), listed.paidOutDate(), figures.build());
        }
        Settlement state;
        if (entry.currency() != null) {
            state = Settlement.NOT_IN_WON;
        } else if (entry.wasTakenBack()) {
            state = Settlement.RETURNED;
        } else if (entry.wasPaidAnotherWay()) {
            state = Settlement.PAID_ANOTHER_WAY;
            figures.paidAnotherWay(entry.won());
        } else if (differenceOf(entry).map(Difference::acknowledgedBy).isPresent()) {
            state = Settlement.WRITTEN_OFF;
            figures.discrepancy(net);
        } else {
            state = Settlement.AWAITED;
            figures.unsettled(1).awaiting(net);
        }
        return new SettledEntryView(entry.view(), method, state, null, null, figures.build());
    }

    /** VAT is an eleventh of the taxed part, rounded half up for each entry, as on Toss's receipts. */
    private static FiguresViewBuilder taxed(MoneyEntry entry) {
        int sign = sign(entry);
        long taxFree = Math.min(entry.taxFreeAmount(), entry.won());
        long taxed = entry.won() - taxFree;
        long vat = (taxed + 5) / 11;
        return FiguresViewBuilder.builder()
                .entries(1)
                .sales(sign > 0 ? entry.won() : 0)
                .refunds(sign > 0 ? 0 : entry.won())
                .net(sign * entry.won())
                .supplyValue(sign * (taxed - vat))
                .vat(sign * vat)
                .taxFree(sign * taxFree);
    }

    /** What an operator reported has no method of its own. */
    private PaymentMethod methodOf(MoneyEntry entry, @Nullable SettlementRow row) {
        return Optional.ofNullable(entry.paymentMethod())
                .or(() -> MoneyEntry.findCharge(tx, entry.orderId(), entry.attempt())
                        .map(MoneyEntry::paymentMethod))
                .or(() -> Optional.ofNullable(row)
                        .or(() ->
                                tx.get(SettlementRow.TYPE, SettlementRow.keyOfCharge(entry.orderId(), entry.attempt())))
                        .map(settled -> settled.listed().method()))
                .orElse(PaymentMethod.OTHER);
    }

    /** A refund whose key Toss did not show has the one under which the comparison found it. */
    private Optional<Key> rowKey(MoneyEntry entry) {
        if (entry.kind() == MoneyEntry.Kind.CHARGE) {
            return Optional.of(SettlementRow.keyOfCharge(entry.orderId(), entry.attempt()));
        }
        return Optional.ofNullable(entry.transactionKey())
                .flatMap(key -> GatewayRefund.standsForUnlisted(key)
                        ? tx.get(ListedMark.TYPE, ListedMark.keyOf(entry)).map(ListedMark::transactionKey)
                        : Optional.of(key))
                .map(key -> SettlementRow.keyOf(entry.orderId(), key));
    }

    private Stream<Key> differenceKeys(MoneyEntry entry) {
        return Stream.of(Difference.ofUnsettled(entry, tx.now()), Difference.ofEntry(entry, tx.now()))
                .map(Difference::key);
    }

    private static int sign(MoneyEntry entry) {
        return entry.kind() == MoneyEntry.Kind.CHARGE ? 1 : -1;
    }
}
