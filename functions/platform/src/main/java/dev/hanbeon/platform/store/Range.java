package dev.hanbeon.platform.store;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Part of one partition, in the order of the sort keys' UTF-8 bytes. Both bounds are inclusive, and null is open. */
@RecordBuilder
public record Range(
        String partition, @Nullable String from, @Nullable String to, boolean descending, int limit)
        implements RangeBuilder.With {
    public static final int MAX_LIMIT = 1000;
    private static final String HIGHEST = Character.toString(Character.MAX_CODE_POINT);

    public Range {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw new IllegalArgumentException("A page holds 1 to " + MAX_LIMIT + " rows, not " + limit);
        }
    }

    public static Range of(String partition, int limit) {
        return new Range(partition, null, null, false, limit);
    }

    public Range startingWith(String prefix) {
        return withFrom(prefix).withTo(prefix + HIGHEST);
    }

    /** Ends with the last sort key that begins with this time. */
    public Range upTo(Instant time) {
        return withTo(Keys.stamp(time) + HIGHEST);
    }

    public Range reversed() {
        return withDescending(!descending);
    }

    /** The rest of this range, from a page's {@code next}. A cursor can narrow the range but never widen it. */
    public Range resume(@Nullable String next) {
        if (next == null) {
            return this;
        }
        if (descending) {
            return to != null && Keys.compare(next, to) > 0 ? this : withTo(next);
        }
        return from != null && Keys.compare(next, from) < 0 ? this : withFrom(next);
    }

    public boolean holds(Key key) {
        return key.pk().equals(partition)
                && (from == null || Keys.compare(from, key.sk()) <= 0)
                && (to == null || Keys.compare(key.sk(), to) <= 0);
    }

    public boolean isEmpty() {
        return from != null && to != null && Keys.compare(from, to) > 0;
    }
}
