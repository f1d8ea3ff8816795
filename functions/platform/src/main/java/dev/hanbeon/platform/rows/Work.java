package dev.hanbeon.platform.rows;

import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.List;

/** The operators' list that a row is on. A row's age is counted from {@code since}. */
public record Work(String kind, String status, Instant since) {
    public IndexKey placeOf(Key key) {
        return Places.sharded(kind + "#" + status, since, key);
    }

    /** Where a row stands in this list, as a page's cursor says it. */
    public String sortOf(Key key) {
        return placeOf(key).sort();
    }

    public static List<String> partitions(String kind, String status) {
        return Places.shards(kind + "#" + status);
    }
}
