package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulate.engine.StoredRow;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A real row, being made into a false one. Paths are JSON pointers. */
final class Draft {
    final String service;
    private final Row original;
    private final ObjectNode body;
    private Key key;
    private String type;
    private long generation;
    private @Nullable IndexKey work;

    Draft(StoredRow row) {
        service = row.service();
        original = row.row();
        body = row.at().deepCopy();
        key = original.key();
        type = original.type();
        generation = original.generation();
        work = original.work();
    }

    Draft set(String path, Object value) {
        Scene.set(body, path, value);
        return this;
    }

    Draft add(String path, long more) {
        return set(path, body.at(path).asLong() + more);
    }

    Draft without(String field) {
        body.remove(field);
        return this;
    }

    /** Makes it a second row beside the original. */
    Draft twin() {
        key = new Key(key.pk(), key.sk() + "-twin");
        return this;
    }

    /** Makes it a new row about another order or member. */
    Draft about(String subject) {
        key = new Key(key.pk().substring(0, key.pk().indexOf('#') + 1) + subject, key.sk() + "-moved");
        return this;
    }

    Draft ofType(String other) {
        type = other;
        return this;
    }

    Draft olderGeneration() {
        generation--;
        return this;
    }

    Draft listedAs(String status, Instant since) {
        work = new IndexKey(type + "#" + status + "#0", Keys.stamp(since) + "#forged");
        return this;
    }

    Row row() {
        return new Row(
                key, type, original.format(), original.version(), generation, null, null, work, Json.write(body));
    }
}
