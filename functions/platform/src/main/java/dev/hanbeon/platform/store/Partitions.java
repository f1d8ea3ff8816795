package dev.hanbeon.platform.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values grouped by partition key and ordered by sort key. */
final class Partitions<T> {
    private final Map<String, NavigableMap<String, T>> partitions = new HashMap<>();

    @Nullable
    T get(String partition, String sort) {
        NavigableMap<String, T> values = partitions.get(partition);
        return values == null ? null : values.get(sort);
    }

    void put(String partition, String sort, T value) {
        partitions
                .computeIfAbsent(partition, unused -> new TreeMap<>(Keys::compare))
                .put(sort, value);
    }

    @Nullable
    T remove(String partition, String sort) {
        NavigableMap<String, T> values = partitions.get(partition);
        if (values == null) {
            return null;
        }
        T removed = values.remove(sort);
        if (values.isEmpty()) {
            partitions.remove(partition);
        }
        return removed;
    }

    Page<T> page(Range range, Function<T, String> sortKey) {
        StoreLimits.check(range);
        NavigableMap<String, T> values = partitions.get(range.partition());
        if (values == null || range.isEmpty()) {
            return new Page<>(List.of(), null);
        }
        values = range.from() == null ? values : values.tailMap(range.from(), true);
        values = range.to() == null ? values : values.headMap(range.to(), true);
        // An iterator, because a stream over a sub-map first counts all of it.
        Iterator<T> rest =
                (range.descending() ? values.descendingMap() : values).values().iterator();
        List<T> found = new ArrayList<>();
        while (rest.hasNext() && found.size() <= range.limit()) {
            found.add(rest.next());
        }
        return Page.cut(found, range.limit(), sortKey);
    }

    /** In the order of {@link #all}. */
    List<T> after(@Nullable Key start, int limit) {
        return partitions.keySet().stream()
                .filter(partition -> start == null || partition.compareTo(start.pk()) >= 0)
                .sorted()
                .flatMap(partition -> {
                    NavigableMap<String, T> values = Objects.requireNonNull(partitions.get(partition));
                    if (start != null && partition.equals(start.pk())) {
                        values = values.tailMap(start.sk(), false);
                    }
                    return values.values().stream();
                })
                .limit(limit)
                .toList();
    }

    List<T> all() {
        return new TreeMap<>(partitions)
                .values().stream().flatMap(values -> values.values().stream()).toList();
    }
}
