package dev.hanbeon.simulate.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.run.Router;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls the API as one buyer or operator. The handler runs on the caller's own task. */
public record SimulatedCaller(World world, String principal) {
    private static final String KEY = "Idempotency-Key";
    private static final Duration GATEWAY_TIMEOUT = Duration.ofSeconds(30);

    public static SimulatedCaller operator(World world) {
        return new SimulatedCaller(world, "operator");
    }

    public ApiExchange get(String path) {
        return send("GET", path, Map.of(), Json.object());
    }

    public ApiExchange put(String path, JsonNode body) {
        return send("PUT", path, Map.of(), body);
    }

    public ApiExchange put(String path, String idempotencyKey, JsonNode body) {
        return send("PUT", path, Map.of(KEY, idempotencyKey), body);
    }

    public ApiExchange post(String path) {
        return post(path, Json.object());
    }

    public ApiExchange post(String path, JsonNode body) {
        return send("POST", path, Map.of(), body);
    }

    public ApiExchange post(String path, String idempotencyKey, JsonNode body) {
        return send("POST", path, Map.of(KEY, idempotencyKey), body);
    }

    public ApiExchange deliver(String path, StoreWebhook webhook) {
        return send("POST", path, webhook.headers(), Json.tree(webhook.body()));
    }

    /** With more tries than any fault outlasts. */
    public ApiExchange persist(Supplier<ApiExchange> request) {
        return persist(1000, request);
    }

    /** Repeats a request, with growing pauses, until its answer is clear or the tries are used up. */
    public ApiExchange persist(int tries, Supplier<ApiExchange> request) {
        ApiExchange exchange = request.get();
        for (int tried = 1; tried < tries && exchange.isUnclear(); tried++) {
            world.scheduler().sleep(Duration.ofSeconds((long) tried * tried));
            exchange = request.get();
        }
        return exchange;
    }

    /** Does the same after a delay, on a task of its own. */
    public void later(Duration delay, int tries, Supplier<ApiExchange> request) {
        world.scheduler().after(delay, () -> persist(tries, request));
    }

    private ApiExchange send(String method, String path, Map<String, String> headers, JsonNode body) {
        Router.Match match = world.deployment().router().match(method, path);
        Request request = match.request(
                headers, body.isEmpty() ? new byte[0] : Json.write(body).getBytes(UTF_8), principal);
        ApiRequest ask = new ApiRequest(principal, match.route().key(), path, headers.get(KEY), body, world.now());
        Response response = invoke(match, request, ask);
        ApiExchange exchange = new ApiExchange(
                ask,
                response == null ? 0 : response.status(),
                response == null ? Json.object() : Json.tree(response.body()));
        world.tell(witness -> witness.replied(exchange));
        return exchange;
    }

    /** Null if the function crashed, or answered after the gateway had given up. */
    private @Nullable Response invoke(Router.Match match, Request request, ApiRequest ask) {
        Instant givesUpAt = world.now().plus(GATEWAY_TIMEOUT);
        try {
            Ports ports = world.portsFor(ask, new Lambda(match.service().name(), match.function()));
            Response response = Invoke.http(match.function(), ports, request);
            return world.now().isAfter(givesUpAt) ? null : response;
        } catch (Crash e) {
            return null;
        }
    }
}
