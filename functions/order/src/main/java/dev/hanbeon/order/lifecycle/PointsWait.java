package dev.hanbeon.order.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.order.PointsWaitView;
import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Repeats an order's word on its points until the wallet agrees. It is a row of its own because the order's timer has
 * other work. Every change of the word or the answer commits with it, and it holds nothing that names the buyer.
 *
 * @param since when the wait began
 * @param reminder set while the wallet has yet to answer
 */
@RecordBuilder
public record PointsWait(
        String orderId,
        OrderPointsRequested.Step step,
        long points,
        long returned,
        Instant since,
        @Nullable Reminder reminder)
        implements Stored, PointsWaitBuilder.With {

    public static final RowType<PointsWait> TYPE = RowType.declare("points-wait", 1, PointsWait.class);

    /** Its kind in the due index. */
    public static final String KIND = "points-wait";

    public static void begin(Tx tx, Order placed) {
        placed.pointsStanding().question().ifPresent(question -> ask(tx, question, tx.now()));
    }

    static void track(Tx tx, Order before, Order after) {
        Optional<OrderPointsRequested> question = after.pointsStanding().question();
        if (question.equals(before.pointsStanding().question())) {
            return;
        }
        Optional<PointsWait> open = tx.get(TYPE, keyOf(after.orderId())).filter(PointsWait::isOpen);
        if (question.isPresent()) {
            ask(tx, question.get(), open.map(PointsWait::since).orElse(tx.now()));
        } else {
            open.ifPresent(wait -> tx.put(wait.withReminder(null)));
        }
    }

    public static void onDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(TYPE, key).ifPresent(wait -> {
            if (wait.reminder != null && wait.reminder.isDue(tx.now())) {
                // An answer that races this writes the same row, so a closed wait is never opened again.
                tx.put(wait.withReminder(wait.reminder.next(tx.now())));
                Order order = tx.get(Order.TYPE, Order.keyOf(wait.orderId)).orElseThrow();
                order.pointsStanding().question().ifPresent(tx::emit);
            }
        }));
    }

    public static Response list(Ports ports, Request request) {
        return Response.ok(OrderWaits.page(ports, request, TYPE, OrderWaits.FOR_WALLET, PointsWait::keyOf)
                .map(PointsWait::view));
    }

    private static void ask(Tx tx, OrderPointsRequested question, Instant since) {
        tx.put(new PointsWait(
                question.orderId(),
                question.step(),
                question.points(),
                question.returned(),
                since,
                Reminder.askedAt(tx.now())));
        tx.emit(question);
    }

    private boolean isOpen() {
        return reminder != null;
    }

    private PointsWaitView view() {
        return new PointsWaitView(
                orderId,
                Enums.as(PointsWaitView.Step.class, step),
                points,
                returned,
                since,
                requireNonNull(reminder).at());
    }

    private static Key keyOf(String orderId) {
        return new Key("order#" + orderId, KIND);
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(KIND, reminder.at());
    }

    @Override
    public @Nullable Work work() {
        return reminder == null ? null : new Work(OrderWaits.WORK_KIND, OrderWaits.FOR_WALLET, since);
    }
}
