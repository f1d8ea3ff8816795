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
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.platform.store.Store;
import java.time.InstantSource;
import java.util.function.Predicate;

/**
 * The ports that do not depend on where the tables, bus and queues are.
 *
 * @param isConfigured which of the settings' endpoints an invocation is told of. All have their functions from the
 *     start, so one can be added while the stack runs.
 */
public record Environment(
        InstantSource clock,
        Sleeper sleeper,
        Ids ids,
        Transport transport,
        Secrets secrets,
        Settings settings,
        Observer observer,
        Predicate<WebhookEndpoint> isConfigured) {

    public Environment(
            InstantSource clock,
            Sleeper sleeper,
            Ids ids,
            Transport transport,
            Secrets secrets,
            Settings settings,
            Observer observer) {
        this(clock, sleeper, ids, transport, secrets, settings, observer, endpoint -> true);
    }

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
                settings.withWebhooks(
                        settings.webhooks().stream().filter(isConfigured).toList()));
    }

    public Environment withSleeper(Sleeper other) {
        return new Environment(clock, other, ids, transport, secrets, settings, observer, isConfigured);
    }
}
