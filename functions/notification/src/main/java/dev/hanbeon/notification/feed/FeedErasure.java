package dev.hanbeon.notification.feed;

import dev.hanbeon.contracts.events.ErasureEvent;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.util.Optional;

/** Moves an order's notifications to the feed of the anonymous id. Its {@code ORDER_PAID} row shows that it is erased. */
public final class FeedErasure {

    private FeedErasure() {}

    public static Optional<UnderWay> erase(Ports ports, ErasureRequested question, String orderId) {
        String anonymousId = question.anonymousId();
        // An order.paid that races writes this row too, and the loser decides again.
        ports.update(tx -> tx.put(tx.get(Notification.TYPE, markOf(orderId))
                .map(row -> row.withBuyerId(anonymousId))
                .orElseGet(() -> Notification.placeholderFor(orderId, anonymousId, tx.now()))));
        moveAll(ports, orderId, anonymousId);
        return Optional.empty();
    }

    /** The news as it may be stored, since its event can be older than the order's erasure. */
    static Notification heeded(Tx tx, Notification news) {
        return anonymousIdIn(tx.get(Notification.TYPE, markOf(news.orderId())))
                .map(news::withBuyerId)
                .orElse(news);
    }

    /**
     * Follows each commit of news. An erasure marks and then lists, and news is stored and then looks for the mark, so one
     * sees the other. This costs a read, where a condition on the mark would make every write a transaction.
     */
    static void catchUp(Ports ports, String orderId, String buyerIdInEvent) {
        anonymousIdIn(ports.rows().get(Notification.TYPE, markOf(orderId)))
                .filter(anonymousId -> !anonymousId.equals(buyerIdInEvent))
                .ifPresent(anonymousId -> moveAll(ports, orderId, anonymousId));
    }

    private static void moveAll(Ports ports, String orderId, String anonymousId) {
        for (Notification listed :
                ports.rows().all(Notification.TYPE, Range.of(markOf(orderId).pk(), Range.MAX_LIMIT))) {
            if (!listed.buyerId().equals(anonymousId)) {
                ports.update(tx -> tx.put(
                        tx.get(Notification.TYPE, listed.key()).orElseThrow().withBuyerId(anonymousId)));
            }
        }
    }

    private static Optional<String> anonymousIdIn(Optional<Notification> mark) {
        return mark.map(Notification::buyerId).filter(id -> id.startsWith(ErasureEvent.ANONYMOUS));
    }

    private static Key markOf(String orderId) {
        return Notification.keyOf(orderId, Notification.Type.ORDER_PAID, null);
    }
}
