package dev.hanbeon.platform.run;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Queue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands one batch of queue messages to a consumer, and decides the fate of each message by itself. */
final class Delivery<E extends Event> {
    private static final List<Duration> RETRY_DELAYS =
            List.of(Duration.ofSeconds(1), Duration.ofSeconds(5), Duration.ofSeconds(30));
    private static final Duration TIME_FOR_ONE = Duration.ofSeconds(2);
    private static final int MAX_EXCEPTION_CHARS = 1000;

    private record Parsed<E>(Queue.Message message, E event) {}

    private final Ports ports;
    private final Trigger.OnEvent<E> consumer;
    private final List<String> kept = new ArrayList<>();

    private Delivery(Ports ports, Trigger.OnEvent<E> consumer) {
        this.ports = ports;
        this.consumer = consumer;
    }

    /** Returns the ids of the messages that must stay on the queue. The rest are done with. */
    static <E extends Event> List<String> run(Ports ports, Trigger.OnEvent<E> consumer, List<Queue.Message> messages) {
        Delivery<E> delivery = new Delivery<>(ports, consumer);
        List<Parsed<E>> parsed = delivery.parse(messages);
        if (!(consumer.wholeBatch() && parsed.size() > 1 && delivery.handleTogether(parsed))) {
            parsed.forEach(delivery::handleAlone);
        }
        return delivery.kept;
    }

    private List<Parsed<E>> parse(List<Queue.Message> messages) {
        List<Parsed<E>> parsed = new ArrayList<>();
        for (Queue.Message message : messages) {
            try {
                parsed.add(new Parsed<>(message, EventCodec.fromMessage(message.body(), consumer.type())));
            } catch (MalformedJson e) {
                deadLetter(message, null, e);
            }
        }
        return parsed;
    }

    /** Returns false if the messages should be tried one by one, so that a bad one fails alone. */
    private boolean handleTogether(List<Parsed<E>> batch) {
        try {
            consumer.handler().accept(ports, batch.stream().map(Parsed::event).toList());
            return true;
        } catch (Contention e) {
            batch.forEach(one -> retryAfterContention(one.message()));
            return true;
        } catch (RuntimeException e) {
            ports.log().warn("A batch failed; trying its messages one by one", null, e);
            return false;
        }
    }

    private void handleAlone(Parsed<E> one) {
        Queue.Message message = one.message();
        if (!ports.deadline().covers(TIME_FOR_ONE)) {
            retry(message, RETRY_DELAYS.get(0));
            return;
        }
        try {
            consumer.handler().accept(ports, List.of(one.event()));
            ports.log().info("Handled " + consumer.type().name(), one.event().orderId());
        } catch (Contention e) {
            retryAfterContention(message);
        } catch (RuntimeException e) {
            if (message.receiveCount() > RETRY_DELAYS.size()) {
                deadLetter(message, one.event().orderId(), e);
            } else {
                ports.log()
                        .warn(
                                "Will retry " + consumer.type().name(),
                                one.event().orderId(),
                                e);
                retry(message, RETRY_DELAYS.get(message.receiveCount() - 1));
            }
        }
    }

    /** The delay grows, because every delivery still counts towards the queue's own redrive policy. */
    private void retryAfterContention(Queue.Message message) {
        retry(message, Duration.ofSeconds(1 + ports.ids().below(1L << Math.min(message.receiveCount(), 7))));
    }

    private void retry(Queue.Message message, Duration delay) {
        kept.add(message.id());
        try {
            ports.queue().retryAfter(message, delay);
        } catch (PortFailure e) {
            ports.log().warn("The message returns after the queue's full visibility timeout", null, e);
        }
    }

    private void deadLetter(Queue.Message message, @Nullable String orderId, RuntimeException cause) {
        ports.log().error("Giving up on a " + consumer.type().name() + " message", orderId, cause);
        // Printable ASCII only: the text may quote the message, and SQS refuses some characters in attributes.
        String exception = cause.toString().replaceAll("[^ -~]", "?");
        exception = exception.substring(0, Math.min(exception.length(), MAX_EXCEPTION_CHARS));
        try {
            ports.queue().deadLetter(message, new Queue.Cause(message.receiveCount(), orderId == null, exception));
        } catch (PortFailure e) {
            ports.log().warn("The dead-letter queue could not be reached", orderId, e);
            retry(message, RETRY_DELAYS.get(RETRY_DELAYS.size() - 1));
        }
    }
}
