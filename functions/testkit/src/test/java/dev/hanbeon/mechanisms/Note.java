package dev.hanbeon.mechanisms;

import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import org.jspecify.annotations.Nullable;

/** A row that can be due, listed and open. */
public record Note(
        String id,
        int count,
        @Nullable Due due,
        @Nullable Owner owner,
        @Nullable Work work) implements Stored {
    static final RowType<Note> TYPE = RowType.declare("note", 1, Note.class);

    static Note of(String id, int count) {
        return new Note(id, count, null, null, null);
    }

    static Key keyOf(String id) {
        return new Key("note#" + id, "note");
    }

    @Override
    public Key key() {
        return keyOf(id);
    }
}
