package dev.hanbeon.wallet.points;

import static java.util.Objects.requireNonNull;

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
import dev.hanbeon.wallet.lots.Draw;
import dev.hanbeon.wallet.month.PointsFlow;
import dev.hanbeon.wallet.month.PointsMonth;
import dev.hanbeon.wallet.month.PointsSlip;
import dev.hanbeon.wallet.month.PointsStatement;
import dev.hanbeon.wallet.month.Turnover;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How entries count in a month, and the route that shows one. */
public final class PointsMonths {
    /** A wallet is due since it was opened if its lots are behind, and else since one lapsed. So the first few tell. */
    private static final int DUE_WALLETS_READ = 20;

    private PointsMonths() {}

    public static Response show(Ports ports, Request request) {
        YearMonth month = YearMonth.parse(request.path("month", Text.MONTH));
        Instant end = PointsMonth.endOf(month);
        // In a month that is still running some lot has nearly always just lapsed, which is not worth a warning.
        boolean ended = !ports.now().isBefore(end);
        boolean allSlipsAreWritten = Wallets.UPGRADE.hasPassed(ports.rows())
                && longestDue(ports)
                        .noneMatch(wallet -> wallet.lotsAreBehind() || (ended && wallet.mayHaveLapsed(end)));
        return Response.ok(PointsStatement.of(ports, month, allSlipsAreWritten));
    }

    static PointsSlip slipOf(String lotsId, PointsEntry entry) {
        long rewarded = entry.points() - entry.purchased();
        return PointsSlip.of(
                Keys.digest(lotsId, Long.toString(entry.sequence()), entry.businessKey()),
                PointsMonth.containing(entry.at()),
                Turnover.ofEntry(flowOf(entry), entry.purchased(), rewarded, entry.balance()));
    }

    /**
     * Lapsed points count in the last month in which they could be spent. Their entry is written later, and for
     * points that last until a month's end that is always in the next month.
     *
     * @param before how many points of this expiry earlier commits have counted
     */
    static Stream<PointsSlip> slipsOfLapsed(String lotsId, PointsEntry expiry, long before, List<Draw.Part> lapsed) {
        Map<YearMonth, Long> byMonth = new TreeMap<>();
        for (Draw.Part part : lapsed) {
            Instant lastMoment = requireNonNull(part.lot().expiresAt()).minusMillis(1);
            byMonth.merge(PointsMonth.containing(lastMoment), part.points(), Long::sum);
        }
        return byMonth.entrySet().stream()
                .map(sum -> PointsSlip.of(
                        Keys.digest(
                                lotsId,
                                expiry.businessKey(),
                                Long.toString(before),
                                sum.getKey().toString()),
                        sum.getKey(),
                        Turnover.ofEntry(flowOf(expiry), 0, -sum.getValue(), expiry.balance())));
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

    private static Stream<Wallet> longestDue(Ports ports) {
        List<Key> due = Due.partitions(Wallet.KIND).stream()
                .map(partition -> Range.of(partition, DUE_WALLETS_READ).upTo(ports.now()))
                .flatMap(range -> ports.store().query(Index.DUE, range).items().stream())
                .map(IndexEntry::key)
                .toList();
        return ports.rehearse(tx -> tx.getAll(Wallet.TYPE, due)).values().stream();
    }
}
