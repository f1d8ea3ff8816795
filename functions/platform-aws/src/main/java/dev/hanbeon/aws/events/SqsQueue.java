package dev.hanbeon.aws.events;

import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Queue;
import java.time.Duration;
import java.util.Map;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.MessageAttributeValue;

/** A consumer's SQS queue, and its service's dead-letter queue. */
public record SqsQueue(SqsClient client, String queueUrl, String deadLetterQueueUrl, String consumer) implements Queue {
    @Override
    public void retryAfter(Message message, Duration delay) {
        try {
            client.changeMessageVisibility(change -> change.queueUrl(queueUrl)
                    .receiptHandle(message.receipt())
                    .visibilityTimeout(Math.toIntExact(delay.toSeconds())));
        } catch (SdkException e) {
            throw new PortFailure("The queue " + queueUrl + " did not change a message's visibility", e);
        }
    }

    @Override
    public void deadLetter(Message message, Cause cause) {
        Map<String, MessageAttributeValue> attributes = Map.of(
                DeadMessage.SOURCE_QUEUE, attribute("String", queueUrl),
                DeadMessage.CONSUMER, attribute("String", consumer),
                DeadMessage.ATTEMPTS, attribute("Number", Integer.toString(cause.attempts())),
                DeadMessage.MALFORMED, attribute("String", Boolean.toString(cause.malformed())),
                DeadMessage.EXCEPTION, attribute("String", cause.exception()));
        try {
            client.sendMessage(send -> send.queueUrl(deadLetterQueueUrl)
                    .messageBody(message.body())
                    .messageAttributes(attributes));
        } catch (SdkException e) {
            throw new PortFailure("The queue " + deadLetterQueueUrl + " did not take a dead letter", e);
        }
    }

    private static MessageAttributeValue attribute(String type, String value) {
        return MessageAttributeValue.builder().dataType(type).stringValue(value).build();
    }
}
