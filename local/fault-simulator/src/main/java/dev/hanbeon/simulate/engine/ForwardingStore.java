package dev.hanbeon.simulate.engine;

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

/** A store that passes every call on, for wrappers that change one or two. */
public abstract class ForwardingStore implements Store {
    private final Store inner;

    protected ForwardingStore(Store inner) {
        this.inner = inner;
    }

    @Override
    public Optional<Row> get(Key key) {
        return inner.get(key);
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return inner.getAll(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return inner.query(range);
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return inner.query(index, range);
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        return inner.commit(writes);
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        return inner.scan(type, after);
    }

    @Override
    public void delete(Key key) {
        inner.delete(key);
    }
}
