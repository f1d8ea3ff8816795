package dev.hanbeon.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;

/**
 * Signs, sends and repeats the calls to a deployment or to the local stack. {@link HanbeonClient} gives them their types.
 *
 * <p>Each call returns the reply's JSON or throws {@link ApiException}. Build targets with {@link #path}.
 */
public final class ApiConnection {
    /** Its timeout is just over API Gateway's own limit. */
    private static final Patience PATIENT = new Patience(Duration.ofSeconds(35), 5, true);

    private static final Patience IMPATIENT = new Patience(Duration.ofSeconds(10), 2, false);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final int PAGE_SIZE = 100;

    private final HttpClient http;
    private final URI url;
    private final Authorizer authorizer;
    private final Consumer<Duration> sleeper;
    private final Patience patience;

    private record Patience(Duration timeout, int tries, boolean repeatsAfterSilence) {}

    /** @param next the cursor of the page after; a list has ended only when it is null */
    public record Page(List<JsonNode> items, @Nullable String next) {}

    ApiConnection(URI url, Authorizer authorizer, Consumer<Duration> sleeper) {
        this(
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .connectTimeout(Duration.ofSeconds(5))
                        .build(),
                url,
                authorizer,
                sleeper,
                PATIENT);
    }

    private ApiConnection(
            HttpClient http, URI url, Authorizer authorizer, Consumer<Duration> sleeper, Patience patience) {
        this.http = http;
        this.patience = patience;
        this.url = URI.create(url.toString().replaceFirst("/+$", ""));
        this.authorizer = authorizer;
        this.sleeper = sleeper;
    }

    /** For the local stack, which gives an operator's token to whoever asks. */
    public static ApiConnection local(URI url) {
        return new ApiConnection(
                url,
                new LocalToken(new ApiConnection(url, request -> Map.of(), ApiConnection::sleep)),
                ApiConnection::sleep);
    }

    /** For a deployment. */
    public static ApiConnection signed(URI url, String region, AwsCredentialsProvider credentials) {
        return new ApiConnection(url, new SigV4(region, credentials), ApiConnection::sleep);
    }

    /** For one buyer, whose JWT this is. */
    public static ApiConnection bearer(URI url, String token) {
        return new ApiConnection(url, request -> Map.of("Authorization", "Bearer " + token), ApiConnection::sleep);
    }

    /** The same HTTP client with one buyer's JWT, for a server that acts for many buyers. */
    public ApiConnection asBuyer(String token) {
        return new ApiConnection(http, url, request -> Map.of("Authorization", "Bearer " + token), sleeper, patience);
    }

    /** The same connection for a reader who waits at a screen, and would rather hear soon that the API is down. */
    public ApiConnection impatient() {
        return new ApiConnection(http, url, authorizer, sleeper, IMPATIENT);
    }

    /** Fills each {@code {}} of a path or query with a value, percent-encoded so that it stays one value. */
    public static String path(String template, Object... values) {
        Object[] encoded = Arrays.stream(values)
                .map(value -> URLEncoder.encode(value.toString(), UTF_8)
                        .replace("+", "%20")
                        .replace("*", "%2A"))
                .toArray();
        return String.format(template.replace("%", "%%").replace("{}", "%s"), encoded);
    }

    public static String newKey() {
        return UUID.randomUUID().toString();
    }

    /** Waits as this connection does between two tries. */
    public void pause(Duration length) {
        sleeper.accept(length);
    }

    public URI url() {
        return url;
    }

    /** The API's time. The local stack's clock can be moved, and a deployment's agrees with this machine's. */
    public Instant now() {
        return authorizer instanceof LocalToken
                ? Instant.parse(get("/local/health").path("now").asText())
                : Instant.now();
    }

    public JsonNode get(String target) {
        return call("GET", target, null, null);
    }

    /** Empty if the service says that there is no such thing. A route that the gateway lacks is still an error. */
    public Optional<JsonNode> find(String target) {
        try {
            return Optional.of(get(target));
        } catch (ApiException e) {
            if (e.is(ErrorCode.NOT_FOUND)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public JsonNode put(String target, Object body) {
        return call("PUT", target, Json.write(body), null);
    }

    public JsonNode put(String target, Object body, String idempotencyKey) {
        return call("PUT", target, Json.write(body), idempotencyKey);
    }

    /** It is not repeated when its outcome is unknown. */
    public JsonNode post(String target, Object body) {
        return call("POST", target, Json.write(body), null);
    }

    /** For a route that honours the key, or that is idempotent anyway: it is repeated when its outcome is unknown. */
    public JsonNode post(String target, Object body, String idempotencyKey) {
        return call("POST", target, Json.write(body), idempotencyKey);
    }

    public Page page(String target, int limit, @Nullable String cursor) {
        String paging = cursor == null ? path("limit={}", limit) : path("limit={}&cursor={}", limit, cursor);
        return read(get(target + (target.contains("?") ? "&" : "?") + paging), Page.class);
    }

    /** Every item of a list. A page is fetched only when the stream reaches it. */
    public Stream<JsonNode> list(String target) {
        return Stream.iterate(
                        Optional.of(page(target, PAGE_SIZE, null)),
                        Optional::isPresent,
                        last -> last.map(Page::next).map(cursor -> page(target, PAGE_SIZE, cursor)))
                .flatMap(page -> page.orElseThrow().items().stream());
    }

    private JsonNode call(String method, String target, @Nullable String body, @Nullable String key) {
        Map<String, String> headers = new LinkedHashMap<>();
        if (body != null) {
            headers.put("Content-Type", "application/json");
        }
        if (key != null) {
            headers.put("Idempotency-Key", key);
        }
        ApiCall request = new ApiCall(method, URI.create(url + target), headers, body, patience.timeout());
        boolean repeatable = !method.equals("POST") || key != null;
        ApiException doubt = null;
        for (int tried = 1; ; tried++) {
            try {
                return send(request);
            } catch (ApiException e) {
                if (tried == 1 && e.status() == 401 && authorizer.forget()) {
                    continue;
                }
                doubt = e.outcomeUnknown() ? e : doubt;
                Duration pause = e.retryAfter().orElse(FIRST_PAUSE.multipliedBy(1L << (tried - 1)));
                boolean safe = e.invitesRepeat() || (repeatable && e.outcomeUnknown());
                boolean givesUp = tried >= patience.tries() || (e.status() == 0 && !patience.repeatsAfterSilence());
                if (!safe || givesUp || pause.compareTo(LONGEST_PAUSE) > 0) {
                    // A later try that never reached the service says nothing of an earlier one that may have.
                    throw doubt == null || e.isServicesRefusal() ? e : doubt;
                }
                sleeper.accept(pause);
            }
        }
    }

    private JsonNode send(ApiCall call) {
        HttpRequest.Builder request = HttpRequest.newBuilder(call.uri())
                .method(call.method(), HttpRequest.BodyPublishers.ofString(Objects.toString(call.body(), "")));
        call.headers().forEach(request::setHeader);
        authorizer.headersFor(call).forEach(request::setHeader);
        CompletableFuture<HttpResponse<String>> pending =
                http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            HttpResponse<String> reply = pending.get(call.timeout().toSeconds(), TimeUnit.SECONDS);
            if (reply.statusCode() / 100 != 2) {
                throw ApiException.refusal(call, reply);
            }
            return Json.tree(reply.body());
        } catch (MalformedJson e) {
            throw new ApiException(call + " was not answered in JSON. Is that a Hanbeon API?");
        } catch (ExecutionException | TimeoutException e) {
            throw ApiException.silence(call, Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ApiException(call + " was interrupted, and may have taken effect.");
        } finally {
            pending.cancel(true);
        }
    }

    /** A reply that lacks a required field is an error, never a blank or a 0. */
    static <T> T read(JsonNode reply, Class<T> type) {
        return read(reply, type, false);
    }

    /** The write has been accepted, so a reply that cannot be read must not pass for a refusal. */
    static <T> T written(JsonNode reply, Class<T> type) {
        return read(reply, type, true);
    }

    private static <T> T read(JsonNode reply, Class<T> type, boolean ofWrite) {
        try {
            return Json.readOpenly(reply, type);
        } catch (MalformedJson e) {
            throw ApiException.unreadable(type, e, ofWrite);
        }
    }

    private static void sleep(Duration pause) {
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
