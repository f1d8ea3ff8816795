package dev.hanbeon.order.webhook;

import dev.hanbeon.contracts.events.Envelope;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderRefundAccountNeeded;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.OrderShipped;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.platform.store.Keys;
import java.util.List;
import java.util.Map;

/** Opens a fact's deliveries in the commit that makes it true, so that no lost message can lose a webhook. */
public final class WebhookFacts {

    private WebhookFacts() {}

    /** Reads and writes nothing unless an endpoint takes this kind of event. */
    public static void record(Tx tx, Event event) {
        EventType<?> type = EventType.of(event.getClass());
        List<String> endpoints = tx.settings().webhooks().stream()
                .filter(endpoint -> endpoint.events().contains(type.name()))
                .map(WebhookEndpoint::name)
                .toList();
        if (endpoints.isEmpty()) {
            return;
        }
        String webhookId = "msg_" + Keys.digest(event.orderId(), type.name(), whatSetsApart(event));
        // An order repeats its events. Of two commits that announce one fact, one inserts this row.
        if (tx.get(WebhookMessage.TYPE, WebhookMessage.keyOf(event.orderId(), webhookId))
                .isEmpty()) {
            String body = Json.write(new Envelope<>(webhookId, type.name(), type.schemaVersion(), tx.now(), event));
            WebhookMessage message = new WebhookMessage(event.orderId(), webhookId, body, endpoints);
            tx.put(message);
            endpoints.forEach(endpoint -> start(tx, WebhookDelivery.of(message, type.name(), endpoint, tx.now())));
        }
    }

    /** @param id made before the decision, which may meet its own write */
    static WebhookDelivery test(Tx tx, String endpoint, String id, Audit by) {
        String webhookId = "msg_" + Keys.digest(id);
        return tx.get(WebhookDelivery.TYPE, WebhookDelivery.keyOf(WebhookDelivery.idOf(webhookId, endpoint)))
                .orElseGet(() -> {
                    String type = WebhookDelivery.TEST_EVENT;
                    String body =
                            Json.write(new Envelope<>(webhookId, type, 1, tx.now(), Map.of("endpoint", endpoint)));
                    WebhookMessage message =
                            new WebhookMessage(WebhookMessage.NO_ORDER, webhookId, body, List.of(endpoint));
                    tx.put(message);
                    return start(
                            tx,
                            WebhookDelivery.of(message, type, endpoint, tx.now())
                                    .resent(by, true));
                });
    }

    /** The event only saves time: if it is lost, the row's timer starts the try. */
    static WebhookDelivery start(Tx tx, WebhookDelivery delivery) {
        tx.put(delivery);
        tx.emit(delivery.wakeUp());
        return delivery;
    }

    /** Among an order's facts of one kind. An order is paid once, and delivered once. */
    private static String whatSetsApart(Event event) {
        if (event instanceof OrderCancelled cancelled) {
            return Long.toString(cancelled.orderVersion());
        }
        if (event instanceof OrderShipped shipped) {
            return shipped.shipmentId() + " " + shipped.revision();
        }
        if (event instanceof OrderRefundAccountNeeded needed) {
            return Integer.toString(needed.request());
        }
        return event instanceof OrderRefunded refunded ? refunded.refundId() : "";
    }
}
