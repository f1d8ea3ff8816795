package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.OrderSettlementsView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows what Toss has settled of one order, and where that does not fit its money entries. */
public final class OrderSettlements {
    private OrderSettlements() {}

    public static @Nullable OrderSettlementsView of(Ports ports, List<MoneyEntry> entries, List<SettlementRow> rows) {
        List<Key> keys = differenceKeys(entries, rows, ports.now());
        List<OrderSettlementsView.Mismatch> differences = keys.isEmpty()
                ? List.of()
                : ports.transact(tx -> tx.getAll(Difference.TYPE, keys).values().stream()
                        .filter(difference -> difference.status() != Difference.Status.RESOLVED)
                        .sorted(Comparator.comparing(Difference::foundAt).thenComparing(Difference::differenceId))
                        .map(OrderSettlements::viewOf)
                        .toList());
        List<OrderSettlementsView.Settled> settled = rows.stream()
                .sorted(Comparator.comparing(SettlementRow::soldDate))
                .map(OrderSettlements::viewOf)
                .toList();
        return settled.isEmpty() && differences.isEmpty() ? null : new OrderSettlementsView(settled, differences);
    }

    /** An order of today, or one that is settled as it was booked, has none and so costs no further read. */
    private static List<Key> differenceKeys(List<MoneyEntry> entries, List<SettlementRow> rows, Instant now) {
        List<Key> keys = new ArrayList<>();
        for (SettlementRow row : rows) {
            if (row.differsOn() != null) {
                keys.add(Difference.ofSettlement(row.differsOn(), row.listed().transaction(now), null, now)
                        .key());
            }
        }
        for (MoneyEntry entry : entries) {
            boolean listed =
                    rows.stream().anyMatch(row -> row.listed().transactionKey().equals(entry.transactionKey()));
            if (!listed && now.isAfter(Calendar.comparableAt(entry.date()))) {
                keys.add(Difference.ofUnsettled(entry, now).key());
            }
        }
        return keys;
    }

    private static OrderSettlementsView.Settled viewOf(SettlementRow row) {
        GatewaySettlement listed = row.listed();
        return new OrderSettlementsView.Settled(
                listed.transactionKey(),
                listed.amount(),
                listed.fee(),
                listed.payout(),
                row.soldDate(),
                listed.paidOutDate());
    }

    private static OrderSettlementsView.Mismatch viewOf(Difference difference) {
        MoneyEntry entry = difference.entry();
        GatewayTransaction listed = difference.listed();
        return new OrderSettlementsView.Mismatch(
                difference.date(),
                difference.differenceId(),
                Enums.as(OrderSettlementsView.Kind.class, difference.kind()),
                entry == null ? 0 : SettledEntries.signedWon(entry),
                listed == null ? 0 : listed.amount().longValue(),
                difference.foundAt(),
                difference.status() == Difference.Status.ACKNOWLEDGED);
    }
}
