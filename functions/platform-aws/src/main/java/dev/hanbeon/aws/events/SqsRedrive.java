package dev.hanbeon.aws.events;

import dev.hanbeon.platform.declare.ConsumerQueues;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.ports.Redrive;
import java.util.List;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The queue port of a function that has no queue of its own, and sends messages back to the consumers' queues. */
public record SqsRedrive(SqsClient client, ConsumerQueues queues) implements Queue, Redrive {
    @Override
    public List<String> consumers() {
        return queues.consumers();
    }

    @Override
    public void send(String consumer, String body) {
        String url = queues.urlOf(consumer);
        try {
            client.sendMessage(send -> send.queueUrl(url).messageBody(body));
        } catch (SdkException e) {
            throw new PortFailure("The queue " + url + " did not take a replay", e);
        }
    }

    @Override
    public Redrive redrive() {
        return this;
    }
}
