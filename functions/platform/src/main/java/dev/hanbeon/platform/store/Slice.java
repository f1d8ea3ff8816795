package dev.hanbeon.platform.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one step of a scan found. It may be empty though more follows.
 *
 * @param last the last row that was looked at, of any type, or null at the table's end
 */
public record Slice(List<Row> rows, @Nullable Key last) {
    /** How many rows one step looks at, at most. */
    public static final int MAX_EXAMINED = 500;
}
