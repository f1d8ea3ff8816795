package dev.hanbeon.testkit;

import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A store whose commits a test can fail, repeat or race, and whose reads it can race. */
public final class InterceptedStore extends ForwardingStore {
    /** Stands in for one commit. Call {@code real} to let it take effect. */
    public interface Interceptor {
        CommitResult commit(List<Write> writes, Store real);
    }

    private final Store real;
    private final Deque<Interceptor> next = new ArrayDeque<>();
    private final Map<Key, Runnable> rivalsOfReads = new ConcurrentHashMap<>();

    public InterceptedStore(Store real) {
        super(real);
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

    /** Lets a rival act just before this row is next read by its key, so that a decision sees two moments. */
    public void beforeNextRead(Key key, Runnable rival) {
        rivalsOfReads.put(key, rival);
    }

    @Override
    public Optional<Row> get(Key key) {
        Optional.ofNullable(rivalsOfReads.remove(key)).ifPresent(Runnable::run);
        return super.get(key);
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        Interceptor interceptor;
        synchronized (this) {
            interceptor = next.poll();
        }
        return interceptor == null ? real.commit(writes) : interceptor.commit(writes, real);
    }
}
