package dev.hanbeon.platform.rows;

import dev.hanbeon.platform.store.Key;
import org.jspecify.annotations.Nullable;

/**
 * An immutable record that lives in one row. Its places in the indexes follow from its state. Each has a constant
 * {@code TYPE}, made by {@link RowType#declare}.
 */
public interface Stored {

    Key key();

    default long generation() {
        return 0;
    }

    /** Set only while the machine has a next step for this row. */
    default @Nullable Due due() {
        return null;
    }

    default @Nullable Owner owner() {
        return null;
    }

    default @Nullable Work work() {
        return null;
    }
}
