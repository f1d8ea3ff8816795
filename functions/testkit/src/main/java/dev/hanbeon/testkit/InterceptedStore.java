package dev.hanbeon.testkit;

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
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A store whose commits a test can fail, repeat or race. */
public final class InterceptedStore implements Store {
    /** Stands in for one commit. Call {@code real} to let it take effect. */
    public interface Interceptor {
        CommitResult commit(List<Write> writes, Store real);
    }

    private final Store real;
    private final Deque<Interceptor> next = new ArrayDeque<>();

    public InterceptedStore(Store real) {
        this.real = real;
    }

    /** Each interceptor serves one commit, in the order given. */
    public synchronized void onNextCommit(Interceptor interceptor) {
        next.add(interceptor);
    }

    /** Lets a rival act between the next decision and its commit. */
    public void beforeNextCommit(Runnable rival) {
        onNextCommit((writes, store) -> {
            rival.run();
            return store.commit(writes);
        });
    }

    /** The next commit takes effect, but its caller does not learn so. */
    public void loseNextReply() {
        onNextCommit((writes, store) -> {
            store.commit(writes);
            return CommitResult.UNKNOWN;
        });
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        Interceptor interceptor;
        synchronized (this) {
            interceptor = next.poll();
        }
        return interceptor == null ? real.commit(writes) : interceptor.commit(writes, real);
    }

    @Override
    public Optional<Row> get(Key key) {
        return real.get(key);
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return real.getAll(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return real.query(range);
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return real.query(index, range);
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        return real.scan(type, after);
    }

    @Override
    public void delete(Key key) {
        real.delete(key);
    }
}
