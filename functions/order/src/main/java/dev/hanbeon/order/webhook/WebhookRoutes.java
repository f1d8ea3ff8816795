package dev.hanbeon.order.webhook;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.WebhookEndpointView;
import dev.hanbeon.contracts.api.order.WebhookEndpointsView;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.webhook.WebhookDelivery.Status;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the webhook ledger and the endpoints, and acts on one delivery. */
public final class WebhookRoutes {

    static final Text ENDPOINT = Text.matching(WebhookEndpoint.NAME, WebhookEndpoint.NAME_IN_WORDS);

    private static final Text DELIVERY_ID = Text.matching("[A-Za-z0-9_-]{1,64}", "a delivery's id");

    private WebhookRoutes() {}

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        DeliveryFilter filter = new DeliveryFilter(
                request.query("status", Status.class).map(List::of).orElse(List.of(Status.values())),
                request.query("endpoint", ENDPOINT).orElse(null),
                timeIn(request, "createdFrom"),
                timeIn(request, "createdBefore"));
        Page<WebhookDelivery> page = request.query("orderId", Text.ORDER_ID)
                .map(orderId -> filter.keep(
                        ports.rows().owned(WebhookDelivery.TYPE, paging.oldestFirst(WebhookMessage.listOf(orderId)))))
                .orElseGet(() -> filter.page(ports.rows(), paging.limit(), paging.next()));
        return Response.ok(page.map(delivery -> delivery.view(null)));
    }

    public static Response one(Ports ports, Request request) {
        WebhookDelivery delivery =
                ports.rows().get(WebhookDelivery.TYPE, keyIn(request)).orElseThrow(WebhookRoutes::notFound);
        return Response.ok(delivery.view(delivery.body(ports.rows())));
    }

    public static Response resend(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.optional(request, body, ports.now()));
        return Response.json(
                202,
                ports.transact(tx -> {
                            WebhookDelivery delivery =
                                    tx.get(WebhookDelivery.TYPE, keyIn(request)).orElseThrow(WebhookRoutes::notFound);
                            if (!isConfigured(ports, delivery.endpoint())) {
                                throw new Problem(
                                        ErrorCode.LEDGER_CONFLICT,
                                        "The endpoint " + delivery.endpoint()
                                                + " is not in the config. Put an endpoint of that name back, or dismiss the webhook.");
                            }
                            // After a lost reply this decision meets its own write.
                            return by.equals(delivery.by()) && delivery.status() == Status.PENDING
                                    ? delivery
                                    : WebhookFacts.start(tx, delivery.resent(by, true));
                        })
                        .view(null));
    }

    public static Response dismiss(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        return Response.ok(ports.transact(tx -> {
            WebhookDelivery dismissed = tx.get(WebhookDelivery.TYPE, keyIn(request))
                    .orElseThrow(WebhookRoutes::notFound)
                    .dismissed(by);
            tx.put(dismissed);
            return dismissed.view(null);
        }));
    }

    public static Response endpoints(Ports ports, Request request) {
        List<WebhookEndpointView> views = ports.settings().webhooks().stream()
                .map(endpoint -> new WebhookEndpointView(
                        endpoint.name(),
                        endpoint.shownUrl(),
                        endpoint.events(),
                        EndpointHealth.of(ports.rows(), endpoint.name()).failingSince()))
                .toList();
        return Response.ok(new WebhookEndpointsView(views));
    }

    public static Response test(Ports ports, Request request) {
        String endpoint = request.path("name", ENDPOINT);
        Audit by = request.body(body -> Audit.optional(request, body, ports.now()));
        if (!isConfigured(ports, endpoint)) {
            throw Problem.notFound("webhook endpoint");
        }
        String id = ports.ids().next();
        return Response.json(
                202,
                ports.transact(tx -> WebhookFacts.test(tx, endpoint, id, by)).view(null));
    }

    static boolean isConfigured(Ports ports, String name) {
        return ports.settings().webhooks().stream()
                .anyMatch(endpoint -> endpoint.name().equals(name));
    }

    private static @Nullable Instant timeIn(Request request, String name) {
        return request.query(name, Text.line(100))
                .map(text -> Fields.read(Json.object().put(name, text), "", fields -> fields.time(name)))
                .orElse(null);
    }

    private static Key keyIn(Request request) {
        return WebhookDelivery.keyOf(request.path("deliveryId", DELIVERY_ID));
    }

    private static Problem notFound() {
        return Problem.notFound("webhook delivery");
    }
}
