package dev.hanbeon.simulate.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row read as plain JSON, without the code of the service that wrote it. */
public final class StoredRow {
    private final String service;
    private final Row row;
    private @Nullable JsonNode json;
    private @Nullable Instant dueAt;

    StoredRow(String service, Row row) {
        this.service = service;
        this.row = row;
    }

    public String service() {
        return service;
    }

    public Row row() {
        return row;
    }

    public boolean is(String type) {
        return row.type().equals(type);
    }

    /** What the row is about: its partition key after the prefix, such as an order's id or a SKU. */
    public String subject() {
        return subjectOf(row.key());
    }

    static String subjectOf(Key key) {
        return key.pk().substring(key.pk().indexOf('#') + 1);
    }

    /** A missing field is an error, so that a renamed one cannot pass for 0. */
    public JsonNode at(String... path) {
        JsonNode node = optional(path);
        if (node.isMissingNode()) {
            throw new IllegalArgumentException("A " + row.type() + " has no " + String.join(".", path));
        }
        return node;
    }

    public JsonNode optional(String... path) {
        if (json == null) {
            json = Json.tree(row.body());
        }
        JsonNode node = json;
        for (String name : path) {
            node = node.path(name);
        }
        return node;
    }

    public String text(String... path) {
        return at(path).asText();
    }

    public long number(String... path) {
        return at(path).asLong();
    }

    public boolean has(String... path) {
        return !optional(path).isMissingNode();
    }

    /** The status of the row itself, or of the ledger entry that it is. */
    public String status() {
        return has("status") ? text("status") : optional("entry", "status").asText("");
    }

    /** Whether it is on an operators' list of this status. */
    public boolean isListedAs(String status) {
        return row.work() != null && row.work().partition().contains("#" + status + "#");
    }

    Instant dueAt() {
        if (dueAt == null) {
            dueAt = Keys.timeOf(requireNonNull(row.due()).sort());
        }
        return dueAt;
    }

    @Override
    public String toString() {
        return (row.type() + " " + subject() + " " + (has("refundId") ? text("refundId") + " " : "") + status())
                .strip();
    }
}
