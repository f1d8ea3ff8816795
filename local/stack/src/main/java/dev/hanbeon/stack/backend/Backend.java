package dev.hanbeon.stack.backend;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.stack.cloud.DeadLetter;
import dev.hanbeon.stack.cloud.Environment;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Where the tables, bus and queues are, with whatever runs the consumers, relays and schedules. Thread-safe. */
public interface Backend extends AutoCloseable {
    interface Factory {
        /** @param clock the environment's clock, for the back end to move */
        Backend start(List<Service> services, Environment environment, MovableClock clock, Faults faults);
    }

    /** Runs one invocation of an HTTP function on this thread, with its ports. */
    Response invoke(Lambda lambda, Function<Ports, Response> handler);

    /**
     * Moves the clock, runs every schedule that it passes, and returns when their work is done. An invocation that is
     * under way loses no time to it, other than what it would have slept.
     */
    void advance(Duration duration);

    /** Returns when no consumer, relay or schedule is running or ready to run. */
    void awaitIdle();

    List<DeadLetter> deadLetters();

    @Override
    void close();
}
