package dev.hanbeon.platform.store;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A stored row. It is always written whole.
 *
 * @param format the version of the body's shape
 * @param version raised by every write, from 1
 * @param generation raised by every claim on the row's work
 */
@RecordBuilder
public record Row(
        Key key,
        String type,
        int format,
        long version,
        long generation,
        @Nullable IndexKey due,
        @Nullable IndexKey owner,
        @Nullable IndexKey work,
        String body)
        implements RowBuilder.With {

    public @Nullable IndexKey placeIn(Index index) {
        return switch (index) {
            case DUE -> due;
            case OWNER -> owner;
            case WORK -> work;
        };
    }
}
