package dev.hanbeon.simulate.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts by name. */
public final class Counter {
    private final Map<String, Long> counts = new HashMap<>();

    public void count(String name) {
        counts.merge(name, 1L, Long::sum);
    }

    public void add(Counter other) {
        other.counts.forEach((name, count) -> counts.merge(name, count, Long::sum));
    }

    public long of(String name) {
        return counts.getOrDefault(name, 0L);
    }

    /** These names in this order, with 0 for one that was never counted. */
    public Map<String, Long> of(List<String> names) {
        Map<String, Long> listed = new LinkedHashMap<>();
        names.forEach(name -> listed.put(name, of(name)));
        return listed;
    }

    public Map<String, Long> sorted() {
        return new TreeMap<>(counts);
    }
}
