package dev.hanbeon.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Keys;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An HTTP request that has passed its authorizer. Its accessors throw a {@link Problem} that names what is wrong. */
public final class Request {
    public static final int MAX_BODY_BYTES = 256 * 1024;

    private static final String BUYER_ID = "buyerId";

    private final String routeKey;
    private final Map<String, String> pathParameters;
    private final Map<String, String> query;
    private final Map<String, String> headers = new HashMap<>();
    private final byte[] body;
    private final @Nullable String principal;

    /** @param principal what the authorizer vouches for: a JWT's subject, or an IAM ARN */
    public Request(
            String routeKey,
            Map<String, String> pathParameters,
            Map<String, String> query,
            Map<String, String> headers,
            byte[] body,
            @Nullable String principal) {
        this.routeKey = routeKey;
        this.pathParameters = new TreeMap<>(pathParameters);
        this.query = new TreeMap<>(query);
        headers.forEach((name, value) -> this.headers.put(name.toLowerCase(Locale.ROOT), value));
        this.body = body;
        this.principal = principal;
    }

    public String routeKey() {
        return routeKey;
    }

    public boolean isAdmin() {
        return Audience.of(routeKey.substring(routeKey.indexOf(' ') + 1)) == Audience.ADMIN;
    }

    /** On {@code /v1} the buyer's id, and on {@code /admin} the IAM principal. */
    public String principal() {
        if (principal == null || principal.isEmpty()) {
            throw new Problem(ErrorCode.UNAUTHENTICATED, "The authorizer named no caller.");
        }
        return principal;
    }

    /** Whether the caller may see what this buyer owns. If not, answer 404. */
    public boolean maySee(String buyerId) {
        return isAdmin() || principal().equals(buyerId);
    }

    /**
     * Whom the request is about: the caller on {@code /v1}, and on {@code /admin} the {@code buyerId} of the path or
     * else of the query. Only a query carries every id, as API Gateway decodes a path before it routes.
     */
    public String buyerId() {
        if (!isAdmin()) {
            return principal();
        }
        return pathParameters.containsKey(BUYER_ID)
                ? path(BUYER_ID, Text.BUYER_ID)
                : query(BUYER_ID, Text.BUYER_ID).orElseThrow(() -> Problem.invalid(BUYER_ID, "is required"));
    }

    /** The path's {@code orderId}. One that cannot be an order's is simply not found. */
    public String orderId() {
        String orderId = orderIdForLogs();
        if (orderId == null) {
            throw Problem.notFound("order");
        }
        return orderId;
    }

    public String path(String name, Text rule) {
        return rule.check(name, requireNonNull(pathParameters.get(name), name));
    }

    public Optional<String> query(String name, Text rule) {
        return Optional.ofNullable(query.get(name)).map(value -> rule.check(name, value));
    }

    public <E extends Enum<E>> Optional<E> query(String name, Class<E> choices) {
        return Optional.ofNullable(query.get(name)).map(value -> Fields.choose(name, value, choices));
    }

    /** Whether the query has this filter, which stands alone: any other beside it is refused. */
    public boolean filtersOnlyBy(String name) {
        if (!query.containsKey(name)) {
            return false;
        }
        for (String other : query.keySet()) {
            if (!List.of(name, Paging.LIMIT, Paging.CURSOR).contains(other)) {
                throw Problem.invalid(other, "cannot be combined with " + name);
            }
        }
        return true;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    /** Reads the body. An empty one counts as an empty object, and a field that the reader did not ask for is refused. */
    public <T> T body(Function<Fields, T> reader) {
        return Fields.read(json(), "", reader);
    }

    /** For a route that takes no fields. */
    public void noBody() {
        body(fields -> true);
    }

    /** The body as it is, for a provider's webhook, whose fields are not ours to refuse. */
    public JsonNode json() {
        return RequestJson.parse(body);
    }

    /** This request less some fields of its body, for those that its key must not be compared by. */
    public Request without(String... fields) {
        JsonNode rest = json() instanceof ObjectNode object ? object.remove(List.of(fields)) : json();
        return new Request(
                routeKey,
                pathParameters,
                query,
                headers,
                RequestJson.canonical(rest).getBytes(UTF_8),
                principal);
    }

    /** Equal for two requests that differ only in spacing, the order of fields and the spelling of names. */
    String fingerprint() {
        return Keys.digest(routeKey, spelledAlike(parameters()), spelledAlike(json()));
    }

    /** Takes text as it was sent. An answer that was stored before names were composed has this one. */
    String literalFingerprint() {
        return Keys.digest(routeKey, RequestJson.canonical(parameters()), RequestJson.canonical(json()));
    }

    /** Equal for the pages of one list. */
    String listFingerprint() {
        JsonNode filters = parameters().remove(List.of(Paging.LIMIT, Paging.CURSOR));
        return Keys.digest(routeKey, isAdmin() ? "" : principal(), spelledAlike(filters));
    }

    @Nullable
    String orderIdForLogs() {
        String orderId = pathParameters.get("orderId");
        return orderId != null && Text.ORDER_ID.allows(orderId) ? orderId : null;
    }

    void admit(Route route) {
        if (route.audience() == Audience.BUYER && !Text.BUYER_ID.allows(principal())) {
            throw new Problem(
                    ErrorCode.UNAUTHENTICATED, "The token's subject must be " + Text.BUYER_ID.description() + ".");
        }
        if (route.audience() == Audience.ADMIN) {
            principal();
        }
        if (body.length > MAX_BODY_BYTES) {
            throw new Problem(ErrorCode.BODY_TOO_LARGE, "A body holds at most " + MAX_BODY_BYTES + " bytes.")
                    .with("field", "body");
        }
        pathParameters.forEach(PercentEncoding::refuseIfRepaired);
        for (String name : query.keySet()) {
            if (!route.queryNames().contains(name)) {
                throw Problem.invalid(name, "is not a query parameter of this route");
            }
        }
    }

    private ObjectNode parameters() {
        ObjectNode parameters = Json.object();
        query.forEach(parameters::put);
        pathParameters.forEach(parameters::put);
        return parameters;
    }

    /** A buyer's id keeps its spelling, for the reason that {@link Text#BUYER_ID} gives. */
    private static String spelledAlike(JsonNode tree) {
        String buyerId = tree.path(BUYER_ID).asText();
        return Text.composed(RequestJson.canonical(tree)) + (Text.isComposed(buyerId) ? "" : buyerId);
    }
}
