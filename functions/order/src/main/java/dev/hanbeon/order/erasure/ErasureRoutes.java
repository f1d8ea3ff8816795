package dev.hanbeon.order.erasure;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.ErasureRequest;
import dev.hanbeon.contracts.api.order.ErasureStatus;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.erasure.ErasurePart;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Starts erasures, and shows how far they have come. */
public final class ErasureRoutes {

    private static final int PAGE = 100;

    private ErasureRoutes() {}

    public static Response create(Ports ports, Request request) {
        ErasureRequest asked = request.body(body -> new ErasureRequest(
                body.text("buyerId", Text.BUYER_ID),
                body.optionalText("actor", Text.ACTOR),
                body.optionalText("reason", Text.REASON)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        String erasureId = ports.ids().next();
        boolean walletDeployed = ports.queue().reachesService(Erasure.WALLET_SERVICE);
        Erasure erasure = ports.transact(tx -> tx.get(OpenErasure.TYPE, OpenErasure.keyOf(asked.buyerId()))
                .map(open -> repeated(tx, open))
                .orElseGet(() -> {
                    Instant placedBy = refuseIfUnderWay(ports, asked.buyerId(), by.at());
                    return new Erasures(ports, tx)
                            .begin(Erasure.requested(erasureId, asked.buyerId(), by, placedBy, walletDeployed));
                }));
        return Response.json(202, erasure.view());
    }

    public static Response one(Ports ports, Request request) {
        return Response.ok(ports.rows()
                .get(Erasure.TYPE, Erasure.keyOf(request.path("erasureId", Text.ORDER_ID)))
                .orElseThrow(() -> Problem.notFound("erasure"))
                .view());
    }

    public static Response list(Ports ports, Request request) {
        List<String> statuses =
                request
                        .query("status", ErasureStatus.class)
                        .map(List::of)
                        .orElse(Enums.known(ErasureStatus.class))
                        .stream()
                        .map(Enum::name)
                        .toList();
        return Response.ok(Paging.of(request)
                .work(ports, Erasure.TYPE, Erasure.KIND, statuses)
                .map(Erasure::view));
    }

    /** One that has backed off looks again in the next sweep, since the operator may have cleared its way. */
    private static Erasure repeated(Tx tx, OpenErasure open) {
        Erasure erasure = tx.get(Erasure.TYPE, Erasure.keyOf(open.erasureId())).orElseThrow();
        Reminder reminder = erasure.reminder();
        if (reminder == null || (reminder.asked() <= 1 && erasure.underWay().isEmpty())) {
            return erasure;
        }
        Erasure hurried = erasure.withReminder(Reminder.firstAt(tx.now()));
        tx.put(hurried);
        return hurried;
    }

    /**
     * Looks at the newest orders first, for as long as there is time. This is no fence: each order is judged again in
     * the commit that erases it.
     *
     * @return a time that covers every order that it saw, whatever the clock that dated them said
     */
    private static Instant refuseIfUnderWay(Ports ports, String buyerId, Instant now) {
        List<UnderWay> underWay = new ArrayList<>();
        Instant newest = now;
        String next = null;
        do {
            Page<Order> page = ports.rows()
                    .owned(
                            Order.TYPE,
                            Range.of(Order.listOf(buyerId), PAGE).reversed().resume(next));
            for (Order order : page.items()) {
                new ErasableOrder(order).underWay(now).ifPresent(underWay::add);
                newest = Collections.max(List.of(newest, order.createdAt()));
            }
            next = page.next();
        } while (next != null
                && underWay.size() < UnderWay.MAX_NAMED
                && ports.deadline().covers(ErasurePart.TIME_FOR_A_STEP));
        if (underWay.isEmpty()) {
            return newest;
        }
        List<UnderWay> named = underWay.stream().limit(UnderWay.MAX_NAMED).toList();
        String causes = named.stream()
                .map(one -> one.kind() + " in order " + one.orderId()
                        + (one.until() == null ? "" : ", at most until " + one.until()))
                .collect(Collectors.joining("; "));
        throw new Problem(ErrorCode.ERASURE_REFUSED, "The buyer has money or goods under way: " + causes + ".")
                .with("underWay", named);
    }
}
