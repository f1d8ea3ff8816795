package dev.hanbeon.order.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.ErasureEvent;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.util.List;

/**
 * What every try for one fact sends. It is a row apart from its deliveries, so that a try does not rewrite the body.
 *
 * @param endpoints those that have a delivery of it
 */
public record WebhookMessage(String orderId, String webhookId, String body, List<String> endpoints) implements Stored {

    public static final RowType<WebhookMessage> TYPE = RowType.declare("webhook-message", 1, WebhookMessage.class);

    /** Stands for the order of a test event. No real order has so short an id. */
    static final String NO_ORDER = "test";

    private static final int PAGE = 20;

    /**
     * Takes the buyer out of all that is kept of an order's webhooks, replies included, since a receiver may quote what
     * it refused. Call it once the order itself is erased. It commits by itself, and is safe to repeat.
     */
    public static void erase(Ports ports, String orderId, String standInBuyerId) {
        for (WebhookMessage listed : ports.rows().all(TYPE, Range.of(listOf(orderId), PAGE))) {
            List<Key> deliveries = listed.endpoints.stream()
                    .map(endpoint -> WebhookDelivery.keyOf(WebhookDelivery.idOf(listed.webhookId, endpoint)))
                    .toList();
            ports.update(tx -> {
                tx.put(tx.get(TYPE, listed.key()).orElseThrow().about(standInBuyerId));
                tx.getAll(WebhookDelivery.TYPE, deliveries).values().forEach(one -> tx.put(one.withoutReplies()));
            });
        }
    }

    boolean isAnonymous() {
        return Json.tree(body).at("/data/buyerId").asText().startsWith(ErasureEvent.ANONYMOUS);
    }

    private WebhookMessage about(String standInBuyerId) {
        JsonNode envelope = Json.tree(body);
        ((ObjectNode) envelope.path("data")).put("buyerId", standInBuyerId).remove("metadata");
        envelope.findParents("metadata").forEach(line -> ((ObjectNode) line).remove("metadata"));
        return new WebhookMessage(orderId, webhookId, Json.write(envelope), endpoints);
    }

    /** The partition of an order's messages, and the owner list of their deliveries. */
    static String listOf(String orderId) {
        return "webhooks#" + orderId;
    }

    static Key keyOf(String orderId, String webhookId) {
        return new Key(listOf(orderId), webhookId);
    }

    @Override
    public Key key() {
        return keyOf(orderId, webhookId);
    }
}
