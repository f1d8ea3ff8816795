package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryTest {
    private final Rig rig = new Rig();
    private final List<String> handled = new ArrayList<>();
    private final FunctionSpec oneByOne =
            FunctionSpec.onEvent(PaymentCompleted.class, (ports, event) -> handle(List.of(event)));
    private final FunctionSpec batched =
            FunctionSpec.onEvents(PaymentCompleted.class, (ports, events) -> handle(events));

    /** All of the events or none, as a commit would. */
    private void handle(List<PaymentCompleted> events) {
        List<String> orders = events.stream().map(PaymentCompleted::orderId).toList();
        if (orders.contains("poison")) {
            throw new IllegalStateException("bad 한 " + "x".repeat(5000));
        }
        if (orders.contains("contended")) {
            throw new Contention("lost");
        }
        if (orders.contains("slow")) {
            rig.clock.advance(Duration.ofSeconds(14));
        }
        handled.addAll(orders);
    }

    private Queue.Message message(String orderId, int receiveCount) {
        Row row = Outbox.rowOf(new PaymentCompleted(orderId, 1000), "e1", rig.clock.instant());
        return new Queue.Message(orderId, "receipt", EventCodec.toMessage(EventCodec.entryOf(row), "d1"), receiveCount);
    }

    private Queue.Message edited(String regex, String replacement) {
        return new Queue.Message("edited", "receipt", message("o1", 1).body().replaceFirst(regex, replacement), 1);
    }

    private List<String> deliver(FunctionSpec consumer, Queue.Message... messages) {
        return Invoke.messages(consumer, rig.ports(consumer.timeout()), List.of(messages));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,5", "3,30"})
    void aFailureIsRetriedAfterOneFiveAndThirtySeconds(int delivery, int seconds) {
        assertThat(deliver(oneByOne, message("poison", delivery))).containsExactly("poison");
        assertThat(rig.retries).isEqualTo(Map.of("poison", Duration.ofSeconds(seconds)));
        assertThat(rig.deadLetters).isEmpty();
    }

    @Test
    void theFourthFailureIsADeadLetterWithItsBodyUnchanged() {
        assertThat(deliver(oneByOne, message("poison", 4))).isEmpty();

        assertThat(rig.deadLetters).singleElement().satisfies(letter -> {
            assertThat(letter.message()).isEqualTo(message("poison", 4));
            assertThat(letter.cause().attempts()).isEqualTo(4);
            assertThat(letter.cause().malformed()).isFalse();
            assertThat(letter.cause().exception())
                    .contains("IllegalStateException: bad")
                    .matches("[ -~]{1,1000}");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^.*$                       | ''
            ^.*$                       | null
            ^.*$                       | []
            .{5}$                      | ''
            "detail":                  | "other":
            "type":"payment.completed" | "type":"payment.failed"
            "schemaVersion":1          | "schemaVersion":2
            "o1"                       | "not an id"
            "o1"                       | null
            ,"amount":1000             | ''
            :1000                      | :null
            :1000                      | :1.5
            :1000                      | :""
            :1000                      | :"1000"
            :1000                      | :99999999999999999999
            """)
    void aMalformedMessageIsADeadLetterAtOnce(String regex, String replacement) {
        Queue.Message malformed = edited(regex, replacement);

        assertThat(deliver(batched, malformed, message("fine", 1))).isEmpty();

        assertThat(handled).containsExactly("fine");
        assertThat(rig.deadLetters).singleElement().satisfies(letter -> {
            assertThat(letter.message()).isEqualTo(malformed);
            assertThat(letter.cause().malformed()).isTrue();
        });
    }

    @Test
    void anUnknownExtraFieldIsNotMalformed() {
        deliver(
                oneByOne,
                edited("\"amount\"", "\"later\":{\"a\":[1]},\"amount\""),
                edited("\"data\"", "\"later\":1,\"data\""));

        assertThat(handled).containsExactly("o1", "o1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 100})
    void contentionIsNeverADeadLetter(int delivery) {
        assertThat(deliver(oneByOne, message("contended", delivery))).containsExactly("contended");
        assertThat(deliver(batched, message("contended", delivery), message("o1", delivery)))
                .containsExactly("contended", "o1");

        assertThat(rig.deadLetters).isEmpty();
        assertThat(rig.retries.values())
                .hasSize(2)
                .allSatisfy(delay -> assertThat(delay.toSeconds()).isBetween(1L, 300L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPoisonMessageDelaysNoOther(boolean wholeBatch) {
        Instant start = rig.clock.instant();

        List<String> kept =
                deliver(wholeBatch ? batched : oneByOne, message("o1", 1), message("poison", 1), message("o2", 1));

        assertThat(kept).containsExactly("poison");
        assertThat(handled).containsExactly("o1", "o2");
        assertThat(rig.clock.instant()).isEqualTo(start);
    }

    @Test
    void aMessageThatThereIsNoTimeForStaysOnTheQueue() {
        assertThat(deliver(oneByOne, message("slow", 1), message("o1", 4))).containsExactly("o1");

        assertThat(handled).containsExactly("slow");
        assertThat(rig.deadLetters).isEmpty();
    }

    @Test
    void aMessageIsKeptWhenTheDeadLetterQueueCannotTakeIt() {
        rig.queuesAreDown = true;

        assertThat(deliver(oneByOne, message("poison", 4), edited("^.*$", "?"), message("o1", 1)))
                .containsExactlyInAnyOrder("poison", "edited");
    }
}
