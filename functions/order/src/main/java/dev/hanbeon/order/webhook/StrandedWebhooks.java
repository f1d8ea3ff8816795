package dev.hanbeon.order.webhook;

import dev.hanbeon.order.webhook.WebhookDelivery.Status;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.Range;
import java.util.stream.Stream;

/**
 * The ledger's own gauges and alarms leave with the last endpoint, so that a shop without webhooks pays for none. What
 * then still waits raises an alarm that every deployment has.
 */
public final class StrandedWebhooks {

    private StrandedWebhooks() {}

    public static void report(Ports ports) {
        if (ports.settings().webhooks().isEmpty() && anyWaits(ports)) {
            ports.alarm(
                    Metric.DUE_ROW_FAILED,
                    "due",
                    "Webhooks wait, and the config has no endpoint. Put theirs back, or dismiss them.",
                    null);
        }
    }

    private static boolean anyWaits(Ports ports) {
        return Stream.of(Status.PENDING, Status.FAILED)
                .flatMap(status -> Work.partitions(WebhookDelivery.KIND, status.name()).stream())
                .anyMatch(partition -> !ports.store()
                        .query(Index.WORK, Range.of(partition, 1))
                        .items()
                        .isEmpty());
    }
}
