package dev.hanbeon.stack.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.run.Router;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.LocalWebhook;
import dev.hanbeon.stack.RunningStack;
import dev.hanbeon.stack.backend.Backend;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.http.LocalStores;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Contracts;
import dev.hanbeon.testkit.Exchange;
import dev.hanbeon.testkit.Reply;
import java.net.BindException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stack that {@code ./hanbeon up} runs, over real HTTP. Every exchange is checked against the OpenAPI files. */
public final class HttpWorld implements World, AutoCloseable {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Router router = new Router(Services.EVERYTHING);
    private final MovableClock clock = new MovableClock();
    private final RunningStack stack;

    public HttpWorld(Backend.Factory backend, Faults faults) throws BindException {
        this(Services.CHECKOUT, backend, faults);
    }

    public HttpWorld(List<Service> services, Backend.Factory backend, Faults faults) throws BindException {
        this(services, backend, faults, List.of());
    }

    public HttpWorld(List<Service> services, Backend.Factory backend, Faults faults, List<LocalWebhook> webhooks)
            throws BindException {
        // The shortest back-off, as it is slept in real time here.
        Settings settings = Settings.DEFAULTS
                .with("gatewayBackoffSeconds", "1")
                .with("gatewayTries", "2")
                .with("depositHours", "24");
        stack = new RunningStack(new RunningStack.Options(
                        services,
                        0,
                        backend,
                        settings,
                        null,
                        clock,
                        (lambda, level, message, orderId, cause) -> {},
                        faults)
                .withWebhooks(webhooks));
    }

    /** For the routes under {@code /local/}. */
    public Caller local() {
        return new Caller((method, target, headers, body) -> Reply.of(send(method, target, headers, body)));
    }

    public URI url() {
        return stack.url();
    }

    LocalStores stores() {
        return stack.stores().orElseThrow();
    }

    void sendWebhooks() {
        stack.sendWebhooks();
    }

    @Override
    public Caller buyer(String buyerId) {
        return caller(buyerId, false);
    }

    @Override
    public Caller operator() {
        return caller("operator", true);
    }

    @Override
    public TossSimulator toss() {
        return stack.toss().orElseThrow();
    }

    @Override
    public void settle() {
        stack.backend().awaitIdle();
    }

    @Override
    public void advance(Duration duration) {
        stack.backend().advance(duration);
    }

    @Override
    public void skip(Duration duration) {
        settle();
        clock.jump(duration);
        settle();
    }

    @Override
    public int deadLetters() {
        return stack.backend().deadLetters().size();
    }

    @Override
    public void close() {
        stack.close();
    }

    private Caller caller(String subject, boolean operator) {
        byte[] claims =
                Json.write(Map.of("subject", subject, "operator", operator)).getBytes(UTF_8);
        String token = Reply.of(send("POST", "/local/tokens", Map.of(), claims))
                .expect(200)
                .text("token");
        return new Caller((method, target, headers, body) -> {
            Map<String, String> all = new HashMap<>(headers);
            all.put("Authorization", "Bearer " + token);
            Response response = send(method, target, all, body);
            Contracts.checkExchange(
                    router.match(method, target).service().name(),
                    new Exchange(method, target, headers, new String(body, UTF_8), Reply.of(response)));
            return Reply.of(response);
        });
    }

    private Response send(String method, String target, Map<String, String> headers, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(stack.url().resolve(target))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        HttpResponse<String> reply = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8))
                .join();
        Map<String, String> kept = new HashMap<>();
        for (String name : List.of("Content-Type", "Retry-After")) {
            reply.headers().firstValue(name).ifPresent(value -> kept.put(name, value));
        }
        return new Response(reply.statusCode(), kept, reply.body());
    }
}
