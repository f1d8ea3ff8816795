package dev.hanbeon.bench.rig;

import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Slice;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table whose calls take time, and whose commits conflict while they overlap on a row. */
final class TimedStore implements Store {
    private final Rig rig;
    private final Store inner;
    private final Store table;
    private final Set<Key> held;

    /**
     * @param table the same rows as {@code inner}, for a look that is no request
     * @param held the rows that the table's commits are writing now
     */
    TimedStore(Rig rig, Store inner, Store table, Set<Key> held) {
        this.rig = rig;
        this.inner = inner;
        this.table = table;
        this.held = held;
    }

    @Override
    public Optional<Row> get(Key key) {
        return slowRead(inner.get(key));
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return keys.isEmpty() ? Map.of() : slowRead(inner.getAll(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        return slowRead(inner.query(range));
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return slowRead(inner.query(index, range));
    }

    /** A commit that is bound to fail holds no row, but takes as long. */
    @Override
    public CommitResult commit(List<Write> writes) {
        Duration time = Latencies.INPUTS.drawCommit(writes.size(), rig.random());
        List<Key> keys = writes.stream().map(Write::key).toList();
        boolean busy = keys.stream().anyMatch(held::contains);
        if (busy || writes.stream().anyMatch(this::isStale)) {
            rig.countConflict();
            rig.spend(time);
            return busy ? CommitResult.BUSY : CommitResult.STALE;
        }
        held.addAll(keys);
        rig.spend(time);
        keys.forEach(held::remove);
        return inner.commit(writes);
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        return slowRead(inner.scan(type, after));
    }

    @Override
    public void delete(Key key) {
        rig.spend(Latencies.INPUTS.write());
        inner.delete(key);
    }

    private boolean isStale(Write write) {
        return table.get(write.key()).map(Row::version).orElse(Write.ABSENT) != write.expectedVersion();
    }

    /** The rows are read first, so that they can be out of date when they arrive. */
    private <T> T slowRead(T result) {
        rig.spend(Latencies.INPUTS.read());
        return result;
    }
}
