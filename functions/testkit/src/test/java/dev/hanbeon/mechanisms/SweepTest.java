package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SweepTest {
    private static final Gauge OPEN = new Gauge("notes", "note", List.of("OPEN", "STUCK"));

    private final Rig rig = new Rig();
    private final List<Key> done = new ArrayList<>();

    private Note due(String kind, String id, long inSeconds) {
        return new Note(id, 0, new Due(kind, rig.clock.instant().plusSeconds(inSeconds)), null, null);
    }

    private void seedDue(String kind, String prefix, int rows, long inSeconds) {
        IntStream.range(0, rows).forEach(i -> rig.seed(due(kind, prefix + i, inSeconds)));
    }

    private void finish(Ports ports, Key key) {
        ports.update(tx -> tx.put(Note.of(tx.get(Note.TYPE, key).orElseThrow().id(), 1)));
        done.add(key);
    }

    private void sweep(DueTask... tasks) {
        Invoke.schedule(FunctionSpec.sweep(List.of(tasks), List.of(OPEN)), rig.ports());
    }

    @Test
    void everyDueRowOfItsKindIsHandledOnceAndNoneEarly() {
        seedDue("timer", "due", 500, 0);
        seedDue("timer", "later", 5, 1);
        seedDue("other", "other", 5, 0);

        // The step leaves its row due, so only the cursor can move the sweep on.
        sweep(new DueTask("timer", (ports, key) -> done.add(key)));

        assertThat(done)
                .hasSize(500)
                .doesNotHaveDuplicates()
                .allMatch(key -> key.pk().startsWith("note#due"));
    }

    @ParameterizedTest
    @CsvSource({"timer, 300, timer, 60", "timer, 30, timer, 30", "other, 300, other, 300"})
    void aTimerIsKeptOnlyIfItIsEarlierAndOfTheSameKind(
            String kind, long seconds, String storedKind, long storedSeconds) {
        rig.seed(due("timer", "n", 60));

        putOff(due(kind, "n", seconds));

        Note stored = due(storedKind, "n", storedSeconds);
        assertThat(rig.store.get(stored.key()).orElseThrow().due())
                .isEqualTo(stored.due().placeOf(stored.key()));
    }

    @Test
    void aKeptTimerGoesOffOnceEarlyAndThenOnTime() {
        Instant start = rig.clock.instant();
        rig.seed(due("timer", "n", 60));
        putOff(due("timer", "n", 300));
        List<Long> steps = new ArrayList<>();
        DueTask task = new DueTask("timer", (ports, key) -> {
            steps.add(Duration.between(start, ports.now()).toSeconds());
            ports.update(tx -> tx.resetTimer(tx.get(Note.TYPE, key).orElseThrow()));
        });

        for (int minute = 0; minute < 5; minute++) {
            rig.clock.advance(Duration.ofMinutes(1));
            sweep(task);
        }

        assertThat(steps).containsExactly(60L, 300L);
        assertThat(rig.store.get(Note.keyOf("n")).orElseThrow().version()).isEqualTo(3);
    }

    private void putOff(Note note) {
        rig.ports().update(tx -> {
            tx.get(Note.TYPE, note.key());
            tx.putKeepingTimer(note);
        });
    }

    @Test
    void aSweepStopsBeforeItsDeadlineAndTheNextGoesOn() {
        seedDue("timer", "n", 60, 0);
        Instant start = rig.clock.instant();
        DueTask slow = new DueTask("timer", (ports, key) -> {
            rig.clock.advance(Duration.ofSeconds(1));
            finish(ports, key);
        });

        sweep(slow);
        assertThat(rig.clock.instant()).isBefore(start.plusSeconds(50));
        assertThat(done).hasSizeLessThan(60);

        sweep(slow);
        assertThat(done).hasSize(60).doesNotHaveDuplicates();
    }

    @Test
    void aBacklogOfOneKindTakesTurnsWithAnother() {
        seedDue("flood", "flood", 2000, -60);
        seedDue("timer", "n", 10, 0);

        sweep(
                new DueTask("flood", (ports, key) -> rig.clock.advance(Duration.ofMillis(200))),
                new DueTask("timer", this::finish));

        assertThat(done).hasSize(10);
    }

    static List<RuntimeException> failures() {
        return List.of(new IllegalStateException("bug"), new PortFailure("timed out", null), new Contention("lost"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void slowFailingRowsStarveNoneAndAreTriedAgain(RuntimeException failure) {
        seedDue("timer", "bad", 40, -60);
        seedDue("timer", "good", 10, 0);
        DueTask task = new DueTask("timer", (ports, key) -> {
            if (key.pk().contains("bad")) {
                rig.clock.advance(Duration.ofSeconds(10));
                throw failure;
            }
            finish(ports, key);
        });

        // A run has time for five of these, and starts at a random shard.
        for (int run = 0; run < 60; run++) {
            sweep(task);
            rig.clock.advance(Duration.ofSeconds(10));
        }
        assertThat(done).hasSize(10);

        rig.clock.advance(Duration.ofMinutes(5));
        sweep(new DueTask("timer", this::finish));
        assertThat(done).hasSize(50);
    }

    @Test
    void aRowThatCannotBeReadIsPushedBackWithItsBodyUntouched() {
        Row newer = rig.seedFromNewerRelease(due("timer", "a", 0));

        sweep(new DueTask("timer", this::finish));
        sweep(new DueTask("timer", this::finish));

        Row after = rig.table.get(newer.key()).orElseThrow();
        assertThat(after)
                .usingRecursiveComparison()
                .ignoringFields("version", "due")
                .isEqualTo(newer);
        assertThat(Keys.timeOf(after.due().sort())).isAfter(rig.clock.instant());
        assertThat(rig.errors).hasSize(1);
        assertThat(rig.metrics).containsEntry("DueRowFailed due", 1.0);
    }

    @Test
    void pushingBackNeverUndoesAnotherWritersStep() {
        rig.seed(due("timer", "a", 0));
        rig.store.beforeNextCommit(() -> rig.seed(Note.of("a", 5)));

        sweep(new DueTask("timer", (ports, key) -> {
            throw new IllegalStateException("bug");
        }));

        assertThat(rig.table.rows()).containsExactly(RowType.encode(Note.of("a", 5), 2));
    }

    @Test
    void anIdleSweepReportsZeroesAndItsHeartbeat() {
        sweep();

        assertThat(rig.metrics)
                .isEqualTo(Map.of(
                        "OpenRows notes",
                        0.0,
                        "OldestAgeSeconds notes",
                        0.0,
                        "OpenRows outbox",
                        0.0,
                        "OldestAgeSeconds outbox",
                        0.0,
                        "SweepHeartbeat sweep",
                        1.0));
    }

    @Test
    void aGaugeCountsItsStatusesAndAgesFromTheOldestRow() {
        for (int age = 1; age <= 30; age++) {
            String status = List.of("DONE", "OPEN", "STUCK").get(age % 3);
            rig.seed(new Note(
                    "n" + age,
                    0,
                    null,
                    null,
                    new Work("note", status, rig.clock.instant().minusSeconds(age))));
        }

        sweep();

        assertThat(rig.metrics).containsEntry("OpenRows notes", 20.0).containsEntry("OldestAgeSeconds notes", 29.0);
    }

    @Test
    void aReminderAsksLessAndLessOftenButNeverStops() {
        List<Long> minutes = new ArrayList<>();
        Reminder reminder = Reminder.firstAt(rig.clock.instant());
        for (int i = 0; i < 7; i++) {
            Instant asked = reminder.at();
            assertThat(reminder.isDue(asked)).isTrue();
            reminder = reminder.next(asked);
            assertThat(reminder.isDue(asked)).isFalse();
            minutes.add(Duration.between(asked, reminder.at()).toMinutes());
        }

        assertThat(minutes).isSorted().startsWith(1L).endsWith(60L, 60L);
    }
}
