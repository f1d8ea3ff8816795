package dev.hanbeon.bench.rig;

import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** A table whose calls take time, and whose commits conflict while they overlap on a row. */
final class TimedStore extends ForwardingStore {
    private final Rig rig;
    private final Store table;
    private final Set<Key> held;

    /**
     * @param table the same rows as {@code inner}, for a look that is no request
     * @param held the rows that the table's commits are writing now
     */
    TimedStore(Rig rig, Store inner, Store table, Set<Key> held) {
        super(inner);
        this.rig = rig;
        this.table = table;
        this.held = held;
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return keys.isEmpty() ? Map.of() : super.getAll(keys);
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
        return super.commit(writes);
    }

    @Override
    public void delete(Key key) {
        rig.spend(Latencies.INPUTS.write());
        super.delete(key);
    }

    private boolean isStale(Write write) {
        return table.get(write.key()).map(Row::version).orElse(Write.ABSENT) != write.expectedVersion();
    }

    /** The rows are read first, so that they can be out of date when they arrive. */
    @Override
    protected <T> T read(Supplier<T> call) {
        T result = call.get();
        rig.spend(Latencies.INPUTS.read());
        return result;
    }
}
