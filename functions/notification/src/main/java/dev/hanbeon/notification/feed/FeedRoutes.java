package dev.hanbeon.notification.feed;

import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;

/** Serves a feed as facts, which the storefront puts into its own words and language. */
public final class FeedRoutes {
    private FeedRoutes() {}

    public static Response list(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(Notification.feedOf(request.buyerId()));
        return Response.ok(ports.rows().owned(Notification.TYPE, range).map(FeedRoutes::view));
    }

    private static NotificationView view(Notification row) {
        String id = Keys.digest(row.key().pk(), row.key().sk());
        Notification.Tracking tracking = row.tracking();
        return new NotificationView(
                id,
                Enums.as(NotificationView.Type.class, row.type()),
                row.orderId(),
                row.orderName(),
                row.amount(),
                row.cancelReason(),
                row.providerCode(),
                row.deposit() == null ? null : row.deposit().dueAt(),
                tracking == null ? null : tracking.shipmentId(),
                tracking == null ? null : tracking.carrier(),
                tracking == null ? null : tracking.number(),
                row.time(),
                row.pointsAmount());
    }
}
