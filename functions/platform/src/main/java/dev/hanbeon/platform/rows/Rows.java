package dev.hanbeon.platform.rows;

import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Typed reads outside a transaction. */
public record Rows(Store store) {
    public <T extends Stored> Optional<T> get(RowType<T> type, Key key) {
        return store.get(key).map(type::decode);
    }

    /** Rows of one type in a partition of the table. */
    public <T extends Stored> Page<T> query(RowType<T> type, Range range) {
        return store.query(range).map(type::decode);
    }

    /** Reads a range to its end, a page at a time. */
    public List<Row> all(Range range) {
        List<Row> rows = new ArrayList<>();
        String next = null;
        do {
            Page<Row> page = store.query(range.resume(next));
            rows.addAll(page.items());
            next = page.next();
        } while (next != null);
        return rows;
    }

    public <T extends Stored> List<T> all(RowType<T> type, Range range) {
        return all(range).stream().map(type::decode).toList();
    }

    /** A range of one {@link Owner} list, named by the range's partition. */
    public <T extends Stored> Page<T> owned(RowType<T> type, Range range) {
        return load(type, Index.OWNER, store.query(Index.OWNER, range), List.of(range.partition()));
    }

    /** The {@link Work} lists of these statuses as one, oldest first. */
    public <T extends Stored> Page<T> work(
            RowType<T> type, String kind, List<String> statuses, int limit, @Nullable String next) {
        return work(type, kind, statuses, new Range("", null, null, false, limit).resume(next));
    }

    /** Likewise, within the bounds and the limit of an ascending range, whose partition is not used. */
    public <T extends Stored> Page<T> work(RowType<T> type, String kind, List<String> statuses, Range within) {
        List<String> partitions = statuses.stream()
                .flatMap(status -> Work.partitions(kind, status).stream())
                .toList();
        return load(type, Index.WORK, workKeys(partitions, within), partitions);
    }

    /** What the index alone knows of those partitions, without reading a row. */
    public Page<IndexEntry> workKeys(List<String> partitions, Range within) {
        int limit = within.limit();
        List<IndexEntry> merged = new ArrayList<>();
        for (String partition : partitions) {
            merged.addAll(store.query(Index.WORK, new Range(partition, within.from(), within.to(), false, limit + 1))
                    .items());
        }
        merged.sort(Comparator.comparing(IndexEntry::sort));
        return Page.cut(merged, limit, IndexEntry::sort);
    }

    /** Leaves out rows that have moved since the index last saw them, so a page may be short and still have a next. */
    private <T extends Stored> Page<T> load(
            RowType<T> type, Index index, Page<IndexEntry> entries, List<String> partitions) {
        List<IndexEntry> distinct = entries.items().stream().distinct().toList();
        Map<Key, Row> rows = store.getAll(distinct.stream().map(IndexEntry::key).toList());
        List<T> items = new ArrayList<>();
        for (IndexEntry entry : distinct) {
            Row row = rows.get(entry.key());
            IndexKey place = row == null ? null : row.placeIn(index);
            if (row != null
                    && place != null
                    && place.sort().equals(entry.sort())
                    && partitions.contains(place.partition())) {
                items.add(type.decode(row));
            }
        }
        return new Page<>(items, entries.next());
    }
}
