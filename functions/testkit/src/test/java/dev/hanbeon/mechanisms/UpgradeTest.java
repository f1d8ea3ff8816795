package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.upgrade.Upgrade;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UpgradeTest {
    private static final Upgrade LIST_NOTES = Upgrade.reindexing("list-notes", Note.TYPE);

    private final Rig rig = new Rig();

    private static Note listed(String id, int count) {
        return new Note(id, count, null, Owner.inKeyOrder("notes"), null);
    }

    private void storeWithoutEntry(String id, int format) {
        Row row = RowType.encode(listed(id, 1), 1);
        rig.write(new Row(row.key(), row.type(), format, 1, 0, null, null, null, row.body()));
    }

    private void sweep(Upgrade upgrade) {
        Invoke.schedule(FunctionSpec.sweep(List.of(), List.of()).upgrading(upgrade), rig.ports());
    }

    private List<String> list() {
        return rig.table
                .query(Index.OWNER, Range.of("notes", 1000))
                .map(entry -> entry.key().pk().substring("note#".length()))
                .items();
    }

    @Test
    void aTableTooLargeForOneRunIsFinishedByTheNextWithEachRowSeenOnce() {
        List<String> ids =
                IntStream.range(1000, 1700).mapToObj(Integer::toString).toList();
        ids.forEach(id -> storeWithoutEntry(id, 1));
        List<String> seen = new ArrayList<>();
        Upgrade slow = Upgrade.of("slow", Note.TYPE, (tx, note) -> {
            rig.clock.advance(Duration.ofMillis(80));
            seen.add(note.id());
            tx.reindex(note);
        });

        sweep(slow);
        assertThat(list()).hasSizeBetween(1, 699);
        sweep(slow);

        assertThat(list()).isEqualTo(ids);
        assertThat(seen).isEqualTo(ids);
    }

    @Test
    void whatOldCodeWritesDuringTheDeploymentIsCaughtAndThenItNeverRunsAgain() {
        storeWithoutEntry("a", 1);
        sweep(LIST_NOTES);
        storeWithoutEntry("b", 1);
        rig.clock.advance(Duration.ofMinutes(59));
        sweep(LIST_NOTES);
        assertThat(list()).containsExactly("a");

        rig.clock.advance(Duration.ofMinutes(1));
        sweep(LIST_NOTES);
        assertThat(list()).containsExactly("a", "b");
        assertThat(rig.table.get(Note.keyOf("a")).orElseThrow().version()).isEqualTo(2);

        storeWithoutEntry("c", 1);
        List<Row> before = rig.table.rows();
        rig.clock.advance(Duration.ofDays(1));
        sweep(LIST_NOTES);
        assertThat(rig.table.rows()).isEqualTo(before);
    }

    @Test
    void aWriteThatRacesItIsKept() {
        storeWithoutEntry("a", 1);
        rig.store.beforeNextCommit(() -> rig.seed(listed("a", 2)));

        sweep(LIST_NOTES);

        assertThat(rig.countOf("a")).isEqualTo(2);
    }

    @Test
    void anOutageSkipsNoRow() {
        storeWithoutEntry("a", 1);
        rig.store.onNextCommit((writes, real) -> {
            throw new PortFailure("The table is down", null);
        });

        sweep(LIST_NOTES);
        assertThat(list()).isEmpty();
        sweep(LIST_NOTES);

        assertThat(list()).containsExactly("a");
    }

    @Test
    void anUnreadableRowRaisesTheAlarmAndHoldsUpNoOther() {
        storeWithoutEntry("a", 2);
        storeWithoutEntry("b", 1);

        sweep(LIST_NOTES);

        assertThat(list()).containsExactly("b");
        assertThat(rig.metrics).containsKey("DueRowFailed due");
    }

    @Test
    void aFunctionThatDeclaresNoUpgradeCannotScan() {
        FunctionSpec nosy = FunctionSpec.chore("nosy", ports -> ports.store().scan("note", null));

        assertThatThrownBy(() -> Invoke.schedule(nosy, rig.ports())).hasMessageContaining("SCAN");
    }
}
