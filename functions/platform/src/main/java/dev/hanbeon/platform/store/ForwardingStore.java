package dev.hanbeon.platform.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A store that passes every call on, for wrappers that change one or two. */
public abstract class ForwardingStore implements Store {
    private final Supplier<Store> inner;

    protected ForwardingStore(Store inner) {
        this(() -> inner);
    }

    /** @param inner is asked at every call, and may refuse it */
    protected ForwardingStore(Supplier<Store> inner) {
        this.inner = inner;
    }

    @Override
    public Optional<Row> get(Key key) {
        return read(() -> inner.get().get(key));
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return read(() -> inner.get().getAll(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        return read(() -> inner.get().query(range));
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return read(() -> inner.get().query(index, range));
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        return inner.get().commit(writes);
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        return read(() -> inner.get().scan(type, after));
    }

    @Override
    public void delete(Key key) {
        inner.get().delete(key);
    }

    /** Every read passes through here. */
    protected <T> T read(Supplier<T> call) {
        return call.get();
    }
}
