package dev.hanbeon.stack.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.SimulatorRoutes;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.backend.Backend;
import dev.hanbeon.web.Incoming;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /local/}, which no deployment has. They need no token. */
record LocalRoutes(
        Tokens tokens,
        Backend backend,
        InstantSource clock,
        @Nullable TossSimulator toss,
        Map<String, StoreRoutes> stores) {
    static final String PREFIX = "/local/";

    private static final String TOSS_PREFIX = PREFIX + "toss/";
    private static final Pattern STORE_ROUTE = Pattern.compile(PREFIX + "stores/(\\w+)/(purchases|notifications)");
    private static final long MAX_ADVANCE_SECONDS = Duration.ofDays(31).toSeconds();

    private record Health(String status, Instant now) {}

    Response serve(Incoming incoming) {
        if (incoming.path().startsWith(TOSS_PREFIX)) {
            return controlSimulator(incoming);
        }
        Matcher storeRoute = STORE_ROUTE.matcher(incoming.path());
        StoreRoutes store = storeRoute.matches() ? stores.get(storeRoute.group(1)) : null;
        if (store != null) {
            require("POST", incoming);
            return storeRoute.group(2).equals("purchases") ? store.purchase(incoming) : store.notification(incoming);
        }
        return switch (incoming.path()) {
            case "/local/health" -> only("GET", incoming, () -> new Health("UP", now()));
            case "/local/tokens" -> only("POST", incoming, () -> Map.of("token", issueToken(incoming)));
            case "/local/clock/advance" -> only("POST", incoming, () -> Map.of("now", advance(incoming)));
            case "/local/dead-letters" -> only("GET", incoming, () -> Map.of("items", backend.deadLetters()));
            default -> throw Problem.notFound("route");
        };
    }

    private static Response only(String method, Incoming incoming, Supplier<Object> handler) {
        require(method, incoming);
        return Response.ok(handler.get());
    }

    private static void require(String method, Incoming incoming) {
        if (!incoming.method().equals(method)) {
            throw new Problem(ErrorCode.METHOD_NOT_ALLOWED, "This path takes only " + method + ".");
        }
    }

    private String issueToken(Incoming incoming) {
        return tokens.issue(incoming.fields(
                body -> new Tokens.Identity(body.text("subject", Text.BUYER_ID), body.flag("operator", false))));
    }

    private Instant advance(Incoming incoming) {
        long seconds = incoming.fields(body -> body.integer("seconds", 1, MAX_ADVANCE_SECONDS));
        backend.advance(Duration.ofSeconds(seconds));
        return now();
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private Response controlSimulator(Incoming incoming) {
        if (toss == null) {
            throw new Problem(ErrorCode.NOT_FOUND, "With --toss-url this stack has no Toss simulator.");
        }
        String target = SimulatorRoutes.PREFIX + incoming.target().substring(TOSS_PREFIX.length());
        ProviderRequest request = new ProviderRequest(
                incoming.method(), target, Map.of(), incoming.request().json().toString());
        Outcome.Reply reply = (Outcome.Reply) new SimulatorRoutes(toss).handle(request);
        JsonNode body = Json.tree(reply.body());
        if (reply.status() == 200) {
            return Response.ok(body);
        }
        ErrorCode code = reply.status() == 404 ? ErrorCode.NOT_FOUND : ErrorCode.INVALID_REQUEST;
        throw new Problem(code, body.path("message").asText())
                .with("providerCode", body.path("code").asText());
    }
}
