package dev.hanbeon.emulator;

import dev.hanbeon.platform.rows.Outbox;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a table's stream pollers of the outbox rows that are on their way to them. */
record WatchedStore(Store store, List<Source> readers) implements Store {
    @Override
    public CommitResult commit(List<Write> writes) {
        List<Key> events = writes.stream()
                .filter(write ->
                        write instanceof Write.Put put && put.row().type().equals(Outbox.TYPE))
                .map(Write::key)
                .toList();
        readers.forEach(reader -> events.forEach(reader::expect));
        CommitResult result = store.commit(writes);
        for (Source reader : readers) {
            if (result != CommitResult.COMMITTED) {
                events.forEach(reader::stopExpecting);
            }
            if (!events.isEmpty()) {
                reader.poke();
            }
        }
        return result;
    }

    @Override
    public Optional<Row> get(Key key) {
        return store.get(key);
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return store.getAll(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return store.query(range);
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return store.query(index, range);
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        return store.scan(type, after);
    }

    @Override
    public void delete(Key key) {
        store.delete(key);
    }
}
