package dev.hanbeon.order.webhook;

import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which deliveries a list or a bulk action is about. Null leaves a part open. */
record DeliveryFilter(
        List<WebhookDelivery.Status> statuses,
        @Nullable String endpoint,
        @Nullable Instant from,
        @Nullable Instant before) {

    DeliveryFilter {
        if (from != null && before != null && before.isBefore(from)) {
            throw Problem.invalid("createdBefore", "must not be before createdFrom");
        }
    }

    /** Oldest first. A delivery keeps its place whatever its status, so no change brings it to a later page again. */
    Page<WebhookDelivery> page(Rows rows, int limit, @Nullable String next) {
        Range period = new Range(
                "", from == null ? null : Keys.stamp(from), before == null ? null : Keys.stamp(before), false, limit);
        List<String> lists = statuses.stream().map(Enum::name).toList();
        return keep(rows.work(WebhookDelivery.TYPE, WebhookDelivery.KIND, lists, period.resume(next)));
    }

    Page<WebhookDelivery> keep(Page<WebhookDelivery> page) {
        return new Page<>(page.items().stream().filter(this::takes).toList(), page.next());
    }

    boolean takes(WebhookDelivery delivery) {
        return statuses.contains(delivery.status())
                && (endpoint == null || endpoint.equals(delivery.endpoint()))
                && (from == null || !delivery.createdAt().isBefore(from))
                && (before == null || delivery.createdAt().isBefore(before));
    }
}
