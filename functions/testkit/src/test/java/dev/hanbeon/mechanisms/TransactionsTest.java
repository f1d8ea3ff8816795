package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TransactionsTest {
    private final Rig rig = new Rig();

    private static void increment(Tx tx) {
        tx.put(Note.of("a", tx.get(Note.TYPE, Note.keyOf("a")).map(Note::count).orElse(0) + 1));
        tx.emit(new StockReserved("o1"));
    }

    /** Takes the fence for an owner, and says whether that owner holds it. */
    private boolean takeFence(int owner) {
        return rig.ports()
                .transact(tx -> tx.get(Note.TYPE, Note.keyOf("fence"))
                        .map(fence -> fence.count() == owner)
                        .orElseGet(() -> {
                            tx.put(Note.of("fence", owner));
                            tx.emit(new RefundRequested("o1", "r" + owner));
                            return true;
                        }));
    }

    private void answerEveryCommit(CommitResult result) {
        IntStream.range(0, 1000).forEach(i -> rig.store.onNextCommit((writes, real) -> result));
    }

    @Test
    void aStaleCommitIsDecidedAgainOnTheRivalsRow() {
        rig.seed(Note.of("a", 1));
        rig.store.beforeNextCommit(() -> rig.seed(Note.of("a", 10)));

        rig.ports().update(TransactionsTest::increment);

        assertThat(rig.countOf("a")).isEqualTo(11);
        assertThat(rig.outbox()).hasSize(1);
    }

    @Test
    void defect02_aDuplicateInsertIsNeverAWin() {
        List<Boolean> won = new ArrayList<>();
        rig.store.beforeNextCommit(() -> won.add(takeFence(1)));

        won.add(takeFence(2));

        assertThat(won).containsExactly(true, false);
        assertThat(rig.countOf("fence")).isEqualTo(1);
        assertThat(rig.outbox())
                .singleElement()
                .satisfies(row -> assertThat(row.body()).contains("\"r1\""));
    }

    @Test
    void defect02_aRowThatWasNotReadIsNeverOverwritten() {
        rig.seed(Note.of("fence", 1));

        assertThatThrownBy(() -> rig.ports().update(tx -> tx.put(Note.of("fence", 2))))
                .isInstanceOf(Contention.class);
        assertThat(rig.countOf("fence")).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"BUSY", "UNKNOWN"})
    void aCommitThatDidNotHappenIsRepeatedAndReportedOnce(CommitResult first) {
        AtomicInteger reports = new AtomicInteger();
        rig.store.onNextCommit((writes, real) -> first);

        rig.ports().update(tx -> {
            increment(tx);
            tx.afterCommit(reports::incrementAndGet);
        });

        assertThat(rig.countOf("a")).isEqualTo(1);
        assertThat(rig.outbox()).hasSize(1);
        assertThat(reports).hasValue(1);
    }

    @Test
    void afterALostReplyTheDecisionMeetsItsOwnWrite() {
        rig.store.loseNextReply();

        assertThat(takeFence(1)).isTrue();
        assertThat(rig.outbox()).hasSize(1);
    }

    @Test
    void anUnknownCommitThatLandsLateIsNotAppliedTwice() {
        List<Write> inFlight = new ArrayList<>();
        rig.store.onNextCommit((writes, real) -> {
            inFlight.addAll(writes);
            return CommitResult.UNKNOWN;
        });
        rig.store.beforeNextCommit(() -> rig.table.commit(inFlight));

        assertThat(takeFence(1)).isTrue();
        assertThat(rig.outbox()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"STALE", "BUSY"})
    void losingEveryRoundEndsAsContentionWithTimeLeftToAnswer(CommitResult result) {
        answerEveryCommit(result);
        Ports ports = rig.ports(Duration.ofSeconds(2));

        assertThatThrownBy(() -> ports.update(TransactionsTest::increment)).isInstanceOf(Contention.class);
        assertThat(ports.deadline().remaining()).isBetween(Duration.ofMillis(500), Duration.ofSeconds(1));
        assertThat(rig.table.rows()).isEmpty();
    }

    @Test
    void aStoreThatNeverAnswersIsAFailureAndNotContention() {
        answerEveryCommit(CommitResult.UNKNOWN);

        assertThatThrownBy(() -> rig.ports().update(TransactionsTest::increment))
                .isExactlyInstanceOf(PortFailure.class);
    }

    @Test
    void aGuardedRowThatChangesOrAppearsMakesTheDecisionRunAgain() {
        rig.store.beforeNextCommit(() -> rig.seed(Note.of("source", 1)));
        rig.store.beforeNextCommit(() -> rig.seed(Note.of("source", 2)));

        rig.ports().update(tx -> {
            Note source = tx.getAll(Note.TYPE, List.of(Note.keyOf("source"))).get(Note.keyOf("source"));
            tx.guard(Note.keyOf("source"));
            tx.put(Note.of("copy", source == null ? 0 : source.count()));
        });

        assertThat(rig.countOf("copy")).isEqualTo(2);
    }

    @Test
    void anUnchangedRowIsNotWrittenButStillFencesItsEvent() {
        rig.seed(Note.of("a", 1));
        rig.store.beforeNextCommit(() -> rig.seed(Note.of("a", 2)));

        rig.ports().update(tx -> {
            Note note = tx.get(Note.TYPE, Note.keyOf("a")).orElseThrow();
            tx.put(note);
            tx.emit(new PaymentCompleted("o1", note.count()));
            tx.emit(new PaymentCompleted("o1", note.count()));
        });

        assertThat(rig.table.get(Note.keyOf("a")).orElseThrow().version()).isEqualTo(2);
        assertThat(rig.outbox())
                .singleElement()
                .satisfies(row -> assertThat(row.body()).contains("\"amount\":2"));
    }

    @Test
    void aDecisionThatThrowsCommitsNothing() {
        assertThatThrownBy(() -> rig.ports().update(tx -> {
                    increment(tx);
                    throw Problem.notFound("note");
                }))
                .isInstanceOf(Problem.class);

        assertThat(rig.table.rows()).isEmpty();
    }

    @Test
    void aRowOfANewerFormatIsRefusedAndNeverOverwritten() {
        Row newer = rig.seedFromNewerRelease(Note.of("a", 1));

        assertThatThrownBy(() -> rig.ports().update(TransactionsTest::increment))
                .hasMessageContaining("format 2");
        assertThatThrownBy(() -> rig.ports().update(tx -> tx.put(Note.of("a", 5))))
                .isInstanceOf(Contention.class);
        assertThat(rig.table.rows()).containsExactly(newer);
    }

    @Test
    void aRowOfAnOlderFormatStillOpens() {
        Row older = RowType.encode(Note.of("a", 3), 1);

        assertThat(new RowType<>("note", 2, Note.class).decode(older)).isEqualTo(Note.of("a", 3));
    }

    record Step(int number) implements Stored {
        static final RowType<Step> TYPE = RowType.declare("step", 1, Step.class);

        @Override
        public Key key() {
            return new Key("steps", Integer.toString(number));
        }
    }

    @Test
    void aQuerySeesTheRoundsOwnWritesOnEveryPageAndInBothDirections() {
        rig.ports().update(tx -> IntStream.of(2, 3, 4, 6, 8).forEach(number -> tx.put(new Step(number))));
        Range range = Range.of("steps", 2).withTo("8");

        rig.ports().update(tx -> {
            tx.query(Step.TYPE, range).limit(2).forEach(step -> tx.delete(step.key()));
            IntStream.of(1, 3, 5, 7, 9).forEach(number -> tx.putIfAbsent(Step.TYPE, new Step(number)));
            tx.delete(new Step(7).key());

            assertThat(tx.query(Step.TYPE, range)).map(Step::number).containsExactly(1, 3, 4, 5, 6, 8);
            assertThat(tx.query(Step.TYPE, range.reversed())).map(Step::number).containsExactly(8, 6, 5, 4, 3, 1);
        });

        assertThat(rig.ports().rows().all(Step.TYPE, Range.of("steps", 9)))
                .map(Step::number)
                .containsExactly(1, 3, 4, 5, 6, 8, 9);
    }
}
