package dev.hanbeon.wallet.points;

import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.wallet.month.PointsFlow;
import dev.hanbeon.wallet.month.PointsSlip;
import dev.hanbeon.wallet.month.PointsStatement;
import dev.hanbeon.wallet.month.Turnover;
import java.time.YearMonth;
import java.util.List;

/** How entries count in a month, and the route that shows one. */
public final class PointsMonths {
    /** A wallet whose lots are behind is due since it was opened, which puts it at the head of the timers. */
    private static final int DUE_WALLETS_READ = 20;

    private PointsMonths() {}

    public static Response show(Ports ports, Request request) {
        YearMonth month = YearMonth.parse(request.path("month", Text.MONTH));
        boolean everyEntryHasASlip = Wallets.UPGRADE.hasPassed(ports.rows()) && !anyLotsAreBehind(ports);
        return Response.ok(PointsStatement.of(ports, month, everyEntryHasASlip));
    }

    static PointsSlip slipOf(String lotsId, PointsEntry entry) {
        long rewarded = entry.points() - entry.purchased();
        return PointsSlip.of(
                Keys.digest(lotsId, Long.toString(entry.sequence()), entry.businessKey()),
                entry.at(),
                Turnover.ofEntry(flowOf(entry), entry.purchased(), rewarded, entry.balance()));
    }

    private static PointsFlow flowOf(PointsEntry entry) {
        boolean ofAnOrder = entry.source().orderId() != null;
        return switch (entry.type()) {
            case GRANT, PURCHASE -> PointsFlow.GRANTED;
            case SPEND -> ofAnOrder ? PointsFlow.SPENT_ON_ORDER : PointsFlow.SPENT;
            case RETURN -> ofAnOrder ? PointsFlow.RETURNED_FROM_ORDER : PointsFlow.RETURNED;
            case EXPIRY -> PointsFlow.EXPIRED;
            // The two entries of a reassignment cancel out.
            case REFUND, REVERSAL, REASSIGNMENT -> PointsFlow.TAKEN_BACK;
        };
    }

    private static boolean anyLotsAreBehind(Ports ports) {
        List<Key> due = Due.partitions(Wallet.KIND).stream()
                .map(partition -> Range.of(partition, DUE_WALLETS_READ).upTo(ports.now()))
                .flatMap(range -> ports.store().query(Index.DUE, range).items().stream())
                .map(IndexEntry::key)
                .toList();
        return ports.rehearse(tx -> tx.getAll(Wallet.TYPE, due)).values().stream()
                .anyMatch(Wallet::lotsAreBehind);
    }
}
