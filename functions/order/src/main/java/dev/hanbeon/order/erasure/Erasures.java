package dev.hanbeon.order.erasure;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.order.api.StoredReply;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.UnpaidOrders;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.erasure.ErasurePart;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves an erasure from one question to the next. */
public record Erasures(Ports ports, Tx tx) {

    /** Few enough for each service to erase in one invocation. Each order has a commit of its own. */
    static final int BATCH = 50;

    /** How long the index of a buyer's orders is given to show one, after its commit can no longer be on its way. */
    private static final Duration INDEX_LAG = Duration.ofMinutes(3);

    public static void onAnswered(Ports ports, ErasureAnswered answer) {
        Key key = Erasure.keyOf(answer.erasureId());
        Erasure asked = ports.rows().get(Erasure.TYPE, key).orElse(null);
        if (asked == null || !asked.awaits(answer)) {
            return;
        }
        Optional<List<UnderWay>> outcome =
                asked.stage() == Erasure.Stage.PAYMENTS && answer.underWay().isEmpty()
                        ? ErasurePart.byOrder((same, question, orderId) ->
                                        ErasableOrder.erase(same, orderId, question.anonymousId()))
                                .erase(ports, asked.question().orElseThrow())
                        : Optional.of(answer.underWay());
        // Of two copies of an answer, one moves the row on, and the other then finds that it is not awaited.
        outcome.ifPresent(underWay -> ports.update(tx -> tx.get(Erasure.TYPE, key)
                .filter(erasure -> erasure.awaits(answer))
                .ifPresent(erasure -> new Erasures(ports, tx).hear(erasure, answer.service(), underWay))));
    }

    public static void onDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(Erasure.TYPE, key).ifPresent(erasure -> {
            Reminder reminder = erasure.reminder();
            if (reminder != null && reminder.isDue(tx.now())) {
                Erasures steps = new Erasures(ports, tx);
                Erasure again = erasure.withReminder(reminder.next(tx.now()));
                steps.askOrEnd(erasure, erasure.stage() == Erasure.Stage.LOOKING ? steps.nextBatch(again) : again);
            }
        }));
    }

    Erasure begin(Erasure requested) {
        Page<Order> first = ordersOf(requested, null);
        // Payment is asked even about no orders, so that every ending comes from a function that may delete.
        Erasure asking = checking(requested, first);
        tx.put(new OpenErasure(requireNonNull(requested.buyerId()), requested.erasureId()));
        askOrEnd(requested, asking);
        return asking;
    }

    private void hear(Erasure erasure, String service, List<UnderWay> underWay) {
        Erasure heard = underWay.isEmpty() ? erasure.answeredBy(service) : erasure.heldUpBy(underWay, tx.now());
        if (heard.awaiting().isEmpty()) {
            askOrEnd(erasure, afterAnswers(heard));
        } else {
            tx.put(heard);
        }
    }

    private Erasure afterAnswers(Erasure erasure) {
        return switch (erasure.stage()) {
            case CHECKING -> {
                if (erasure.next() != null) {
                    yield checking(erasure, ordersOf(erasure, erasure.next()));
                }
                yield erasure.walletDeployed()
                        ? erasure.asking(Erasure.Stage.WALLET, List.of(), tx.now())
                        : nextBatch(erasure);
            }
            case WALLET, COPIES, LOOKING -> nextBatch(erasure);
            case PAYMENTS ->
                erasure.withOrdersErased(
                                erasure.ordersErased() + erasure.orderIds().size())
                        .asking(Erasure.Stage.COPIES, erasure.orderIds(), tx.now());
            case WALLET_AGAIN -> erasure.ended(Erasure.Stage.DONE, tx.now());
            case DONE, REFUSED -> erasure;
        };
    }

    private Erasure checking(Erasure erasure, Page<Order> page) {
        return erasure.withNext(page.next())
                .asking(Erasure.Stage.CHECKING, page.map(Order::orderId).items(), tx.now());
    }

    /** An erased order leaves the buyer's list, so each batch is the start of what is left. */
    private Erasure nextBatch(Erasure erasure) {
        List<UnderWay> underWay = new ArrayList<>();
        String next = null;
        do {
            Page<Order> page = ordersOf(erasure, next);
            List<String> ready = new ArrayList<>();
            for (Order order : page.items()) {
                new ErasableOrder(order)
                        .underWay(tx.now())
                        .ifPresentOrElse(underWay::add, () -> ready.add(order.orderId()));
            }
            if (!ready.isEmpty()) {
                return erasure.asking(Erasure.Stage.PAYMENTS, ready, tx.now());
            }
            next = page.next();
        } while (next != null);
        return withoutBatch(erasure, underWay);
    }

    private Erasure withoutBatch(Erasure erasure, List<UnderWay> underWay) {
        Reminder again = requireNonNull(erasure.reminder());
        if (!underWay.isEmpty()) {
            return erasure.looking(again).heldUpBy(underWay, tx.now());
        }
        Instant complete = erasure.placedBy().plus(tx.settings().margin()).plus(INDEX_LAG);
        if (tx.now().isBefore(complete)) {
            return erasure.looking(Reminder.firstAt(complete));
        }
        if (!StoredReply.UPGRADE.hasPassed(ports.rows())) {
            return erasure.looking(again);
        }
        return erasure.walletDeployed()
                ? erasure.asking(Erasure.Stage.WALLET_AGAIN, List.of(), tx.now())
                : erasure.ended(Erasure.Stage.DONE, tx.now());
    }

    private Page<Order> ordersOf(Erasure erasure, @Nullable String next) {
        Range range = Range.of(Order.listOf(requireNonNull(erasure.buyerId())), BATCH);
        return ports.rows().owned(Order.TYPE, range.upTo(erasure.placedBy()).resume(next));
    }

    private void askOrEnd(Erasure before, Erasure after) {
        tx.put(after);
        after.question().ifPresent(tx::emit);
        if (after.endedAt() != null) {
            String buyerId = requireNonNull(before.buyerId());
            tx.get(OpenErasure.TYPE, OpenErasure.keyOf(buyerId)).ifPresent(open -> tx.delete(open.key()));
            UnpaidOrders.forget(tx, buyerId);
        }
    }
}
