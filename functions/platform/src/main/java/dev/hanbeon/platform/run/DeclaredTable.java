package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Port;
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

/** The table, as far as a function declares its ports. */
record DeclaredTable(FunctionSpec function, Store table) implements Store {
    @Override
    public Slice scan(String type, @Nullable Key after) {
        return through(Port.SCAN).scan(type, after);
    }

    @Override
    public Optional<Row> get(Key key) {
        return through(Port.TABLE).get(key);
    }

    @Override
    public Map<Key, Row> getAll(Collection<Key> keys) {
        return through(Port.TABLE).getAll(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return through(Port.TABLE).query(range);
    }

    @Override
    public Page<IndexEntry> query(Index index, Range range) {
        return through(Port.TABLE).query(index, range);
    }

    @Override
    public CommitResult commit(List<Write> writes) {
        return through(Port.TABLE).commit(writes);
    }

    @Override
    public void delete(Key key) {
        through(Port.TABLE).delete(key);
    }

    private Store through(Port port) {
        return function.ports().contains(port) ? table : new Undeclared(function, port);
    }
}
