package dev.hanbeon.bench.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.hanbeon.simulators.http.LoopbackServer;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** Lambda's Runtime API, for one JVM and its first event. */
final class RuntimeApi implements AutoCloseable {
    /** The times are readings of {@link System#nanoTime}. */
    record FirstReply(String body, long askedAt, long answeredAt) {}

    private final CompletableFuture<FirstReply> reply = new CompletableFuture<>();
    private final LoopbackServer server;
    private final String event;
    private final Duration timeout;
    private volatile long askedAt;

    RuntimeApi(String event, Duration timeout) {
        this.event = event;
        this.timeout = timeout;
        server = new LoopbackServer("Lambda", 0, this::serve);
    }

    String address() {
        return server.url().getAuthority();
    }

    /** Fails if the runtime reports an error in its place. */
    CompletableFuture<FirstReply> firstReply() {
        return reply;
    }

    private void serve(HttpExchange call) throws IOException {
        String path = call.getRequestURI().getPath();
        if (path.endsWith("/restore/next")) {
            answer(call, "{}");
        } else if (path.endsWith("/invocation/next")) {
            call.getResponseHeaders().add("Lambda-Runtime-Aws-Request-Id", "first");
            call.getResponseHeaders()
                    .add(
                            "Lambda-Runtime-Deadline-Ms",
                            Long.toString(Instant.now().plus(timeout).toEpochMilli()));
            call.getResponseHeaders()
                    .add(
                            "Lambda-Runtime-Invoked-Function-Arn",
                            "arn:aws:lambda:ap-northeast-2:123456789012:function:bench:live");
            askedAt = System.nanoTime();
            answer(call, event);
        } else if (path.endsWith("/response")) {
            // Left unanswered, so that the runtime asks for no second event.
            reply.complete(new FirstReply(bodyOf(call), askedAt, System.nanoTime()));
        } else {
            reply.completeExceptionally(new IOException(path + ": " + bodyOf(call)));
        }
    }

    static String bodyOf(HttpExchange call) throws IOException {
        return new String(call.getRequestBody().readAllBytes(), UTF_8);
    }

    static void answer(HttpExchange call, String json) throws IOException {
        byte[] body = json.getBytes(UTF_8);
        call.getResponseHeaders().add("Content-Type", "application/json");
        call.sendResponseHeaders(200, body.length);
        call.getResponseBody().write(body);
        call.close();
    }

    @Override
    public void close() {
        server.close();
    }
}
