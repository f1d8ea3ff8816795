package dev.hanbeon.aws.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.aws.testing.ScriptedAws;
import dev.hanbeon.aws.testing.SharedMoto;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Queue;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sqs.model.Message;

class SqsQueueTest {
    private static final Queue.Message MESSAGE = new Queue.Message("id", "receipt", " {\"broken\": \"김치 🥬\n", 4);

    @Test
    void aDeadLetterKeepsItsBodyAndSaysWhereItCameFromAndWhy() {
        SharedMoto moto = SharedMoto.get();
        String source = moto.newQueue();
        String dead = moto.newQueue();

        new SqsQueue(moto.sqs(), source, dead, "on-order-created")
                .deadLetter(MESSAGE, new Queue.Cause(4, true, "MalformedJson: cut short"));

        Message letter = moto.receive(dead).get(0);
        Map<String, String> attributes = new HashMap<>();
        letter.messageAttributes().forEach((name, value) -> attributes.put(name, value.stringValue()));
        assertThat(letter.body()).isEqualTo(MESSAGE.body());
        assertThat(attributes)
                .isEqualTo(Map.of(
                        "sourceQueue",
                        source,
                        "consumer",
                        "on-order-created",
                        "attempts",
                        "4",
                        "malformed",
                        "true",
                        "exception",
                        "MalformedJson: cut short"));
    }

    @Test
    void aRetryChangesTheVisibilityOfThatDeliveryOnItsOwnQueue() {
        try (ScriptedAws aws = new ScriptedAws()) {
            new SqsQueue(aws.clients().sqs(), "own", "dead", "consumer").retryAfter(MESSAGE, Duration.ofSeconds(30));

            assertThat(aws.received())
                    .containsExactly(new ScriptedAws.Received("ChangeMessageVisibility", Json.tree("""
                    {"QueueUrl": "own", "ReceiptHandle": "receipt", "VisibilityTimeout": 30}""")));
        }
    }

    @Test
    void aRefusalIsAPortFailureSoThatOnlyThatMessageStays() {
        try (ScriptedAws aws = new ScriptedAws()) {
            aws.answer(ScriptedAws.error(400, "AccessDeniedException"));
            Queue queue = new SqsQueue(aws.clients().sqs(), "own", "dead", "consumer");

            assertThatThrownBy(() -> queue.retryAfter(MESSAGE, Duration.ZERO)).isInstanceOf(PortFailure.class);
            assertThatThrownBy(() -> queue.deadLetter(MESSAGE, new Queue.Cause(1, true, "x")))
                    .isInstanceOf(PortFailure.class);
        }
    }
}
