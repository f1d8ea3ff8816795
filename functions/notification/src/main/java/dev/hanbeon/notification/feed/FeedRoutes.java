package dev.hanbeon.notification.feed;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Serves a feed as facts, which the storefront puts into its own words and language. */
public final class FeedRoutes {
    record Item(
            String id,
            Notification.Type type,
            String orderId,
            String orderName,
            long amount,
            @Nullable CancelReason cancelReason,
            @Nullable String providerCode,
            Instant time) {}

    private FeedRoutes() {}

    public static Response list(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(Notification.feedOf(request.buyerId()));
        return Paging.reply(ports.rows().owned(Notification.TYPE, range).map(FeedRoutes::itemOf));
    }

    private static Item itemOf(Notification row) {
        String id = Keys.digest(row.key().pk(), row.key().sk());
        return new Item(
                id,
                row.type(),
                row.orderId(),
                row.orderName(),
                row.amount(),
                row.cancelReason(),
                row.decline() == null ? null : row.decline().providerCode(),
                row.time());
    }
}
