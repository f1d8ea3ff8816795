package dev.hanbeon.order.compensation;

import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compensation ledger. */
public final class Compensations {
    private Compensations() {}

    /**
     * Makes sure that a cancelled, charged order has its compensation. A new one commits with its request, unless the
     * refund's result is already here: that result overtook the charge, and leaves the row that the charge then meets.
     *
     * @param refunded whether nothing is left of the charge, as on an order that only its points had kept alive
     * @param refund the result being handled, if that is what showed or settled the debt
     */
    public static void track(Tx tx, String orderId, boolean refunded, @Nullable PaymentRefunded refund) {
        Compensation known =
                tx.get(Compensation.TYPE, Compensation.keyOf(orderId)).orElse(null);
        Compensation compensation = known == null ? Compensation.open(orderId, tx.now()) : known;
        if (refund != null) {
            compensation = compensation.onRefund(refund, tx.now());
        }
        if (known == null && refunded) {
            compensation = compensation.resolved(tx.now());
        }
        if (!compensation.equals(known)) {
            // Of a failure and a success that race, the loser decides again, so RESOLVED is never overwritten.
            tx.put(compensation);
        }
        if (known == null && compensation.status() == Compensation.Status.OPEN) {
            tx.emit(compensation.request());
        }
    }

    /** One that is opened later asks for its refund, and is told then. */
    public static void takesDays(Tx tx, String orderId) {
        tx.get(Compensation.TYPE, Compensation.keyOf(orderId)).ifPresent(known -> tx.put(known.withSlow(true)));
    }

    public static void onDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(Compensation.TYPE, key)
                .flatMap(compensation -> compensation.askedAgain(tx.now()))
                .ifPresent(asked -> {
                    tx.put(asked);
                    tx.emit(asked.request());
                }));
    }

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        List<String> statuses = request.query("status", Compensation.Status.class)
                .map(status -> List.of(status.name()))
                .orElse(Compensation.UNRESOLVED);
        List<String> lists = new ArrayList<>(statuses);
        if (statuses.contains(Compensation.Status.OPEN.name())) {
            lists.add(Compensation.SLOW);
        }
        return Response.ok(
                paging.work(ports, Compensation.TYPE, Compensation.KIND, lists).map(Compensation::view));
    }
}
