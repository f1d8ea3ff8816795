package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockCompensationRequested;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Contracts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutboxTest {
    private final Rig rig = new Rig();

    private void emit(int events) {
        IntStream.range(0, events).forEach(i -> rig.ports().update(tx -> tx.emit(new PaymentCompleted("o" + i, 1000))));
    }

    private void relay() {
        Invoke.stream(FunctionSpec.relay(), rig.ports(), rig.table.rows());
    }

    private void sweepAMinuteLater() {
        rig.clock.advance(Duration.ofMinutes(1));
        Invoke.schedule(FunctionSpec.sweep(List.of(), List.of()), rig.ports());
    }

    private static String orderOf(Bus.Entry entry) {
        return Json.tree(entry.detail()).at("/data/orderId").asText();
    }

    @Test
    void theRelayPublishesEachEventOnceAndLeavesOtherRowsAlone() {
        rig.seed(Note.of("a", 1));
        emit(25);

        relay();

        assertThat(rig.published).hasSize(25).doesNotHaveDuplicates().allSatisfy(entry -> {
            assertThat(entry.source()).isEqualTo("hanbeon.payment");
            assertThat(entry.detailType()).isEqualTo("payment.completed");
            Contracts.checkEvent(entry.detail());
        });
        assertThat(rig.table.rows()).extracting(Row::type).containsExactly("note");
    }

    @Test
    void anEntryRefusedInsideASuccessfulPublishStaysUntilTheSweepSendsIt() {
        emit(3);
        rig.busRefuses = entry -> orderOf(entry).equals("o1");

        assertThatThrownBy(this::relay).isInstanceOf(PortFailure.class);
        assertThat(rig.published).map(OutboxTest::orderOf).containsExactlyInAnyOrder("o0", "o2");
        assertThat(rig.outbox()).hasSize(1);

        rig.busRefuses = entry -> false;
        sweepAMinuteLater();

        assertThat(rig.published).map(OutboxTest::orderOf).containsExactlyInAnyOrder("o0", "o1", "o2");
        assertThat(rig.outbox()).isEmpty();
    }

    @Test
    void anEntryRefusedOnceIsSentAgainAtOnce() {
        emit(3);
        AtomicBoolean first = new AtomicBoolean(true);
        rig.busRefuses = entry -> first.getAndSet(false);

        relay();

        assertThat(rig.published).map(OutboxTest::orderOf).containsExactlyInAnyOrder("o0", "o1", "o2");
        assertThat(rig.outbox()).isEmpty();
    }

    @Test
    void nothingIsDeletedWhileTheBusIsDownAndTheBacklogIsMeasured() {
        emit(3);
        rig.busRefuses = entry -> {
            throw new PortFailure("The bus is down", null);
        };

        assertThatThrownBy(this::relay).isInstanceOf(PortFailure.class);
        sweepAMinuteLater();

        assertThat(rig.outbox()).hasSize(3);
        assertThat(rig.metrics).containsEntry("OpenRows outbox", 3.0).containsEntry("OldestAgeSeconds outbox", 60.0);
    }

    @Test
    void theSweepSendsABacklogOfManyPagesButLeavesFreshRowsToTheStream() {
        emit(1200);

        Invoke.schedule(FunctionSpec.sweep(List.of(), List.of()), rig.ports());
        assertThat(rig.published).isEmpty();

        sweepAMinuteLater();
        assertThat(rig.published).hasSize(1200).doesNotHaveDuplicates();
        assertThat(rig.outbox()).isEmpty();
    }

    @Test
    void defect12_aRowAndItsEventCommitTogetherOrNotAtAll() {
        List<Integer> rowsAfterEachCommit = new ArrayList<>();
        rig.store.onNextCommit((writes, real) -> {
            CommitResult result = real.commit(writes);
            rowsAfterEachCommit.add(rig.table.rows().size());
            return result;
        });

        rig.ports().update(tx -> {
            tx.put(Note.of("detection", 1));
            tx.emit(new StockCompensationRequested(
                    "o1", StockCompensationRequested.Reason.PAID_BUT_UNRESERVED, tx.now()));
        });

        assertThat(rowsAfterEachCommit).containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^.*$",
                ".{9}$",
                "\"id\":\"e1\",",
                "\"type\":\"[^\"]*\",",
                "\"schemaVersion\":1,",
                "\"occurredAt\":\"[^\"]*\",",
                ",\"data\":\\{.*?}",
                "\"orderId\":\"half\",",
                ",\"amount\":1000"
            })
    void defect12_aHalfWrittenOutboxRowIsNeverPublished(String missingPart) {
        Row whole = Outbox.rowOf(new PaymentCompleted("half", 1000), "e1", rig.clock.instant());

        assertKeptBack(whole, 1, whole.body().replaceFirst(missingPart, ""));
    }

    @Test
    void anOutboxRowOfANewerFormatIsLeftForTheReleaseThatWroteIt() {
        Row whole = Outbox.rowOf(new PaymentCompleted("newer", 1000), "e1", rig.clock.instant());

        assertKeptBack(whole, 2, whole.body());
    }

    private void assertKeptBack(Row whole, int format, String body) {
        Row odd = new Row(whole.key(), whole.type(), format, 1, 0, null, null, null, body);
        rig.write(odd);
        emit(1);

        relay();
        sweepAMinuteLater();

        assertThat(rig.published).map(OutboxTest::orderOf).containsExactly("o0");
        assertThat(rig.outbox()).containsExactly(odd);
        assertThat(rig.metrics).containsEntry("OldestAgeSeconds outbox", 60.0);
    }
}
