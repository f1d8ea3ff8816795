package dev.hanbeon.aws.events;

import static dev.hanbeon.aws.testing.ScriptedAws.error;
import static dev.hanbeon.aws.testing.ScriptedAws.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.aws.testing.ScriptedAws;
import dev.hanbeon.aws.testing.SharedMoto;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.rows.Outbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EventBridgeBusTest {
    private static final String ACCEPTED = "{\"EventId\": \"1\"}";

    @AutoClose
    private final ScriptedAws aws = new ScriptedAws();

    private final Bus bus = new EventBridgeBus(aws.clients().eventBridge(), "shop");

    @Test
    void aPublishedEventReachesItsQueueAsAConsumerReadsIt() {
        SharedMoto moto = SharedMoto.get();
        String name = moto.newBus();
        OrderCreated event = new OrderCreated("order-1", List.of(new OrderCreated.Item("김치🥬", 2)));
        Bus.Entry entry = EventCodec.entryOf(Outbox.rowOf(event, "event-1", Instant.parse("2026-03-01T00:00:00Z")));
        String queue = moto.subscribe(name, entry.source(), "order.created");

        assertThat(new EventBridgeBus(moto.eventBridge(), name).publish(List.of(entry)))
                .isEmpty();

        assertThat(moto.receive(queue))
                .map(message -> EventCodec.fromMessage(message.body(), EventType.of(OrderCreated.class)))
                .containsExactly(event);
    }

    @Test
    void anEntryThatFailsInsideASuccessfulReplyIsReturned() {
        aws.answer(results(ACCEPTED, "{\"ErrorCode\": \"ThrottlingException\"}", ACCEPTED));

        assertThat(bus.publish(List.of(entry("a"), entry("b"), entry("c")))).containsExactly(entry("b"));
    }

    @Test
    void nothingCountsAsSentWithoutAResultForIt() {
        aws.answer(results(ACCEPTED));
        assertThatThrownBy(() -> bus.publish(List.of(entry("a"), entry("b")))).isInstanceOf(PortFailure.class);

        aws.answer(error(400, "AccessDeniedException"));
        assertThatThrownBy(() -> bus.publish(List.of(entry("a")))).isInstanceOf(PortFailure.class);
    }

    @Test
    void largeEntriesAreSplitOverCallsAndAnOversizedOneHoldsUpNoOther() {
        Bus.Entry large = entry("가".repeat(40_000));
        Bus.Entry oversized = entry("가".repeat(90_000));
        aws.answer(results(ACCEPTED, ACCEPTED), results(ACCEPTED));

        assertThat(bus.publish(List.of(large, oversized, large, large))).containsExactly(oversized);
        assertThat(aws.received())
                .extracting(call -> call.body().path("Entries").size())
                .containsExactly(2, 1);
    }

    private static Bus.Entry entry(String text) {
        return new Bus.Entry("hanbeon.order", "order.created", Instant.EPOCH, Json.write(Map.of("text", text)));
    }

    private static ScriptedAws.Answer results(String... entries) {
        return ok("{\"Entries\": [" + String.join(",", entries) + "]}");
    }
}
