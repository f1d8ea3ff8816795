package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Port;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.ports.Redrive;
import dev.hanbeon.platform.ports.Secrets;
import dev.hanbeon.platform.ports.Transport;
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
import org.jspecify.annotations.Nullable;

/** Takes the place of a port that a function does not declare, and refuses every call. */
record Undeclared(FunctionSpec function, Port port) implements Store, Bus, Queue, Transport, Secrets {
    @Override
    public Optional<Row> get(Key key) {
        throw refusal();
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        throw refusal();
    }

    @Override
    public Page<Row> query(Range range) {
        throw refusal();
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        throw refusal();
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        throw refusal();
    }

    @Override
    public Slice scan(String type, @Nullable Key after) {
        throw refusal();
    }

    @Override
    public void delete(Key key) {
        throw refusal();
    }

    @Override
    public List<Entry> publish(List<Entry> entries) {
        throw refusal();
    }

    @Override
    public void retryAfter(Message message, Duration delay) {
        throw refusal();
    }

    @Override
    public void deadLetter(Message message, Cause cause) {
        throw refusal();
    }

    @Override
    public Redrive redrive() {
        throw refusal();
    }

    @Override
    public Optional<Reply> exchange(Call call) {
        throw refusal();
    }

    @Override
    public String get(String name) {
        throw refusal();
    }

    private IllegalStateException refusal() {
        return new IllegalStateException(function.name() + " does not declare the port " + port);
    }
}
