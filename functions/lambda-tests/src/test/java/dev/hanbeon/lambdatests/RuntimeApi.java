package dev.hanbeon.lambdatests;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Lambda's Runtime API on loopback, and the endpoint that gives a SnapStart function its credentials. */
final class RuntimeApi implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final BlockingQueue<Optional<HttpExchange>> calls = new LinkedBlockingQueue<>();
    private final AtomicInteger credentialRequests = new AtomicInteger();
    private HttpExchange waitingForEvent;

    RuntimeApi() throws IOException {
        server.createContext("/2018-06-01/runtime/", call -> calls.add(Optional.of(call)));
        server.createContext("/credentials", call -> {
            credentialRequests.incrementAndGet();
            answer(call, 200, """
                    {"AccessKeyId": "test", "SecretAccessKey": "test", "Token": "test", "Expiration": "%s"}""".formatted(
                            Instant.now().plus(Duration.ofHours(6)).truncatedTo(ChronoUnit.SECONDS)));
        });
        server.start();
    }

    String address() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    int credentialRequests() {
        return credentialRequests.get();
    }

    /** Spares a test the wait for a runtime that has died. */
    void giveUpOn(CompletableFuture<Process> exit) {
        var unused = exit.thenRun(() -> calls.add(Optional.empty()));
    }

    void awaitInit(boolean snapStart) throws Exception {
        if (snapStart) {
            answer(expect("/restore/next"), 200, "{}");
        }
        waitingForEvent = expect("/invocation/next");
    }

    JsonNode invoke(JsonNode event, Duration timeout) throws Exception {
        String id = UUID.randomUUID().toString();
        var headers = waitingForEvent.getResponseHeaders();
        headers.add("Lambda-Runtime-Aws-Request-Id", id);
        headers.add(
                "Lambda-Runtime-Deadline-Ms",
                Long.toString(Instant.now().plus(timeout).toEpochMilli()));
        headers.add(
                "Lambda-Runtime-Invoked-Function-Arn", "arn:aws:lambda:ap-northeast-2:123456789012:function:test:live");
        answer(waitingForEvent, 200, Json.write(event));

        HttpExchange result = expect("/invocation/" + id + "/response");
        JsonNode reply = Json.tree(bodyOf(result));
        answer(result, 202, "{}");
        waitingForEvent = expect("/invocation/next");
        return reply;
    }

    private HttpExchange expect(String pathEnd) throws Exception {
        HttpExchange call = Objects.requireNonNullElse(
                        calls.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), Optional.<HttpExchange>empty())
                .orElse(null);
        if (call == null || !call.getRequestURI().getPath().endsWith(pathEnd)) {
            throw new IOException("Expected " + pathEnd + " but got "
                    + (call == null ? "nothing" : call.getRequestURI() + " " + bodyOf(call)));
        }
        return call;
    }

    private static String bodyOf(HttpExchange call) throws IOException {
        return new String(call.getRequestBody().readAllBytes(), UTF_8);
    }

    private static void answer(HttpExchange call, int status, String json) throws IOException {
        byte[] body = json.getBytes(UTF_8);
        call.getResponseHeaders().add("Content-Type", "application/json");
        call.sendResponseHeaders(status, body.length);
        call.getResponseBody().write(body);
        call.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
