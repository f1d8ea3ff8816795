package dev.hanbeon.bench.start;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulators.http.LoopbackServer;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** Lambda's Runtime API, for one JVM and its first event. */
final class RuntimeApi implements AutoCloseable {
    private static final String FUNCTION_ARN = "arn:aws:lambda:ap-northeast-2:123456789012:function:bench:live";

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
        server = new LoopbackServer("Lambda", this::serve);
    }

    String address() {
        return server.url().getAuthority();
    }

    /** Fails if the runtime reports an error in its place. */
    CompletableFuture<FirstReply> firstReply() {
        return reply;
    }

    private Outcome serve(ProviderRequest call) {
        String path = call.path();
        if (path.endsWith("/restore/next")) {
            return Reply.json(200, Json.object());
        }
        if (path.endsWith("/invocation/next")) {
            Reply first = Reply.text(200, "application/json", event)
                    .with("Lambda-Runtime-Aws-Request-Id", "first")
                    .with(
                            "Lambda-Runtime-Deadline-Ms",
                            Long.toString(Instant.now().plus(timeout).toEpochMilli()))
                    .with("Lambda-Runtime-Invoked-Function-Arn", FUNCTION_ARN);
            askedAt = System.nanoTime();
            return first;
        }
        if (path.endsWith("/response")) {
            reply.complete(new FirstReply(call.body(), askedAt, System.nanoTime()));
        } else {
            reply.completeExceptionally(new IOException(path + ": " + call.body()));
        }
        // Left unanswered, so that the runtime asks for no second event.
        return Outcome.NoReply.HANG;
    }

    @Override
    public void close() {
        server.close();
    }
}
