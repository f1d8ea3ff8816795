package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.WebhookRequested;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The shop's endpoints, named by their hosts. Each answers 204 until the test says otherwise. */
final class Receivers implements Transport {

    static final String SECRET = "whsec_" + Base64.getEncoder().encodeToString(new byte[32]);

    record Received(Instant at, Call call) {

        String id() {
            return call.headers().get("webhook-id");
        }

        JsonNode json() {
            return Json.tree(call.body());
        }
    }

    final Shop shop = new Shop();
    final ServiceHarness harness = shop.harness;

    private final List<Received> received = new ArrayList<>();
    private final Map<String, Supplier<Optional<Reply>>> answers = new HashMap<>();

    Receivers(String... names) {
        harness.use(this);
        harness.useSecrets(name -> SECRET);
        configure(Stream.of(names)
                .map(name -> endpoint(name, WebhookEndpoint.EVENTS))
                .toList());
    }

    static WebhookEndpoint endpoint(String name, List<String> events) {
        return WebhookEndpoint.of(name, "https://" + name + "/hooks?token=hush", events);
    }

    void configure(List<WebhookEndpoint> endpoints) {
        harness.use(Settings.DEFAULTS.withWebhooks(endpoints));
    }

    void answer(String host, int status, String body) {
        answer(host, () -> Optional.of(new Reply(status, body)));
    }

    void answer(String host, Supplier<Optional<Reply>> answer) {
        answers.put(host, answer);
    }

    @Override
    public Optional<Reply> exchange(Call call) {
        received.add(new Received(harness.clock().instant(), call));
        return answers.getOrDefault(call.uri().getHost(), () -> Optional.of(new Reply(204, "")))
                .get();
    }

    List<Received> at(String host) {
        return received.stream()
                .filter(one -> one.call().uri().getHost().equals(host))
                .toList();
    }

    /** Hands each waking event to its sender, as the bus would. */
    void wake() {
        harness.takeEvents().stream().filter(WebhookRequested.class::isInstance).forEach(harness::deliver);
    }

    /** Its events are lost. */
    String paidOrder() {
        return shop.orderIn(Order.Status.PAID);
    }

    List<JsonNode> deliveries(String query) {
        return shop.operator
                .get("/admin/webhook-deliveries?limit=100&" + query)
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .toList();
    }

    JsonNode only(String query) {
        List<JsonNode> found = deliveries(query);
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    dev.hanbeon.testkit.Reply post(String path, String body) {
        return shop.operator.post("/admin/webhook-" + path, Shop.json(body));
    }
}
