package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Hands a batch of dead letters to their handler. It never gives up on one, since there is nowhere further to send it:
 * a message that fails stays in its dead-letter queue and comes again.
 */
final class Drain {
    private static final Duration TIME_FOR_ONE = Duration.ofSeconds(2);

    private Drain() {}

    /** Returns the ids of the messages that must stay on the queue. */
    static List<String> run(Ports ports, Trigger.DeadLetters drain, List<DeadMessage> messages) {
        List<String> kept = new ArrayList<>();
        for (DeadMessage message : messages) {
            if (!ports.deadline().covers(TIME_FOR_ONE)) {
                kept.add(message.id());
                continue;
            }
            try {
                drain.handler().accept(ports, message);
            } catch (RuntimeException e) {
                ports.log().error("The dead letter " + message.id() + " stays in its queue", null, e);
                ports.metrics().put(Metric.DRAIN_FAILED, "dead-letter", 1);
                kept.add(message.id());
            }
        }
        return kept;
    }
}
