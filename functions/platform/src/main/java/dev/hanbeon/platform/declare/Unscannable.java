package dev.hanbeon.platform.declare;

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

/** The table as a function without {@link Port#SCAN} sees it. */
record Unscannable(FunctionSpec function, Store table) implements Store {
    @Override
    public Slice scan(String type, @Nullable Key after) {
        return new Undeclared(function, Port.SCAN).scan(type, after);
    }

    @Override
    public Optional<Row> get(Key key) {
        return table.get(key);
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return table.getAll(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return table.query(range);
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return table.query(index, range);
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        return table.commit(writes);
    }

    @Override
    public void delete(Key key) {
        table.delete(key);
    }
}
