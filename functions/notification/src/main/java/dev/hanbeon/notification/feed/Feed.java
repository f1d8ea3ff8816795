package dev.hanbeon.notification.feed;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderDelivered;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderRefundAccountNeeded;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.OrderShipped;
import dev.hanbeon.contracts.events.PaymentDeclined;
import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Decides which events enter a feed. */
public final class Feed {
    private Feed() {}

    /** The usual order takes one write, with no transaction. */
    public static void onPaid(Ports ports, OrderPaid order) {
        ports.update(tx -> {
            Notification news = Notification.of(order, timeFor(tx, order));
            // The two rows are not read as one snapshot, so the placeholder may be all that shows of a cancellation.
            boolean displaced = tx.get(Notification.TYPE, news.key())
                    .filter(row -> row.orderVersion() > news.orderVersion())
                    .isPresent();
            if (!displaced && !isStale(tx, news, Notification.Type.ORDER_CANCELLED)) {
                addOnce(tx, news);
            }
        });
    }

    public static void onCancelled(Ports ports, OrderCancelled order) {
        enter(ports, order, order.buyerId(), tx -> {
            Notification news = Notification.of(order, timeFor(tx, order));
            if (!isStale(tx, news, Notification.Type.ORDER_PAID)) {
                addOnce(tx, news);
                // Both consumers then write this row, so "paid" cannot slip in above "cancelled".
                tx.putIfAbsent(Notification.TYPE, news.asPlaceholderOfPayment());
            }
        });
    }

    /** A refund is not a status, so it is never stale and makes nothing else stale. */
    public static void onRefunded(Ports ports, OrderRefunded refund) {
        if (refund.refundAmount() > 0 || Notification.gaveBackPoints(refund)) {
            enter(ports, refund, refund.buyerId(), tx -> addOnce(tx, Notification.of(refund, timeFor(tx, refund))));
        }
    }

    public static void onAccountNeeded(Ports ports, OrderRefundAccountNeeded need) {
        enter(ports, need, need.buyerId(), tx -> addOnce(tx, Notification.of(need, timeFor(tx, need))));
    }

    /** A correction changes its parcel's entry in place, and a parcel that is heard of late goes below the delivery. */
    public static void onShipped(Ports ports, OrderShipped parcel) {
        enter(ports, parcel, parcel.buyerId(), tx -> {
            Instant time = shown(tx, Notification.keyOf(parcel.orderId(), Notification.Type.ORDER_DELIVERED, null))
                    .map(delivered -> delivered.time().minusMillis(1))
                    .orElseGet(() -> timeFor(tx, parcel));
            Notification news = Notification.of(parcel, time);
            Notification known = shown(tx, news.key()).orElse(null);
            if (known == null) {
                tx.put(FeedErasure.heeded(tx, news));
            } else if (requireNonNull(known.tracking()).revision() < parcel.revision()) {
                tx.put(FeedErasure.heeded(tx, news.withTime(known.time())));
            }
        });
    }

    /** It goes a moment after any parcel that entered the feed at the same time. */
    public static void onDelivered(Ports ports, OrderDelivered order) {
        enter(
                ports,
                order,
                order.buyerId(),
                tx -> addOnce(tx, Notification.of(order, timeFor(tx, order).plusMillis(1))));
    }

    /** A decline that arrives after another attempt has paid would read as if the order were unpaid. */
    public static void onDeclined(Ports ports, PaymentDeclined decline) {
        enter(ports, decline, decline.buyerId(), tx -> {
            Key paid = Notification.keyOf(decline.orderId(), Notification.Type.ORDER_PAID, null);
            if (shown(tx, paid).isEmpty()) {
                tx.guard(paid);
                addOnce(tx, Notification.of(decline, tx.now()));
            }
        });
    }

    /** A buyer is not asked to pay for an order that is cancelled, nor for one that is paid unless that deposit is gone. */
    public static void onDepositRequested(Ports ports, PaymentDepositRequested request) {
        // A cancellation leaves both rows.
        Notification.Type end =
                request.afterPayment() ? Notification.Type.ORDER_CANCELLED : Notification.Type.ORDER_PAID;
        enter(ports, request, request.buyerId(), tx -> {
            Key ended = Notification.keyOf(request.orderId(), end, null);
            if (tx.get(Notification.TYPE, ended).isEmpty()) {
                tx.guard(ended);
                addOnce(tx, Notification.of(request, timeFor(tx, request)));
            }
        });
    }

    private static void enter(Ports ports, Event event, String buyerId, Consumer<Tx> decision) {
        ports.update(decision);
        FeedErasure.catchUp(ports, event.orderId(), buyerId);
    }

    private static boolean isStale(Tx tx, Notification news, Notification.Type otherStatus) {
        return shown(tx, Notification.keyOf(news.orderId(), otherStatus, null))
                .filter(other -> other.orderVersion() > news.orderVersion())
                .isPresent();
    }

    private static Optional<Notification> shown(Tx tx, Key key) {
        return tx.get(Notification.TYPE, key).filter(row -> !row.placeholder());
    }

    private static void addOnce(Tx tx, Notification news) {
        if (shown(tx, news.key()).isEmpty()) {
            // Of two concurrent repeats one inserts the row; the other decides again and finds it.
            tx.put(FeedErasure.heeded(tx, news));
        }
    }

    /** Now, but after the order's statuses that are already shown, whatever the clocks of other functions said. */
    private static Instant timeFor(Tx tx, Event event) {
        List<Key> statuses = List.of(
                Notification.keyOf(event.orderId(), Notification.Type.ORDER_PAID, null),
                Notification.keyOf(event.orderId(), Notification.Type.ORDER_CANCELLED, null));
        return tx.getAll(Notification.TYPE, statuses).values().stream()
                .map(shown -> shown.time().plusMillis(1))
                .reduce(tx.now(), (one, other) -> one.isAfter(other) ? one : other);
    }
}
