package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Deadline;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.ports.Secrets;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Store;
import java.time.InstantSource;

/** The ports that do not depend on where the tables, bus and queues are. */
public record Environment(
        InstantSource clock,
        Sleeper sleeper,
        Ids ids,
        Transport transport,
        Secrets secrets,
        Settings settings,
        Observer observer) {

    /** Starts the invocation's deadline. */
    public Ports ports(Lambda lambda, Store store, Bus bus, Queue queue) {
        return new Ports(
                store,
                bus,
                queue,
                transport,
                secrets,
                clock,
                sleeper,
                ids,
                Deadline.after(lambda.function().timeout(), clock),
                (metric, kind, value) -> observer.measured(lambda, metric, kind, value),
                (level, message, orderId, cause) -> observer.logged(lambda, level, message, orderId, cause),
                settings);
    }

    public Environment withSleeper(Sleeper other) {
        return new Environment(clock, other, ids, transport, secrets, settings, observer);
    }
}
