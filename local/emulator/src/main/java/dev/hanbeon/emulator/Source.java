package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** What starts one function: a queue's poller, a stream's, or a schedule. {@link Dispatcher} calls it on many threads. */
abstract class Source {
    /** How long something that was sent here may take to show, before it counts as lost. */
    private static final Duration DELIVERY_LIMIT = Duration.ofSeconds(5);

    /** Runs a function on a Lambda event, as the Lambda service would. */
    interface Invoker {
        /** Empty if the invocation failed. */
        Optional<JsonNode> invoke(Lambda lambda, JsonNode event);
    }

    final Lambda lambda;
    final int concurrency;
    final InstantSource clock;
    final Invoker invoker;

    private final AtomicBoolean poked = new AtomicBoolean();
    private final Map<Object, Instant> expected = new ConcurrentHashMap<>();

    Source(Lambda lambda, int concurrency, InstantSource clock, Invoker invoker) {
        this.lambda = lambda;
        this.concurrency = concurrency;
        this.clock = clock;
        this.invoker = invoker;
    }

    /** Looks for work once, and runs the function on what it finds. */
    abstract void poll();

    /** When, by the stack's clock, it has work without anything new arriving. */
    abstract Optional<Instant> nextTimer();

    /** Asks for a poll that starts after this call. */
    final void poke() {
        poked.set(true);
    }

    final boolean takePoke() {
        return poked.getAndSet(false);
    }

    /** An emulator may deliver after it has answered, so an empty poll alone does not show that the stack is idle. */
    final void expect(Object id) {
        expected.put(id, Instant.now().plus(DELIVERY_LIMIT));
    }

    final void stopExpecting(Object id) {
        expected.remove(id);
    }

    final boolean isExpecting() {
        Instant now = Instant.now();
        expected.values().removeIf(now::isAfter);
        return !expected.isEmpty();
    }
}
