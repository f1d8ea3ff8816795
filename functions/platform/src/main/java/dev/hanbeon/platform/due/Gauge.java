package dev.hanbeon.platform.due;

import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * A ledger whose size and oldest age a sweep reports. It reads the work index, because a due time moves.
 *
 * @param name the kind of the metrics
 */
public record Gauge(String name, String workKind, List<String> statuses, Alert alert) {
    /** When a deployment raises an alarm. */
    public enum Alert {
        /** The rows settle by themselves, and one has taken too long. */
        ON_AGE,
        /** The same, or many are open at once. */
        ON_AGE_OR_BACKLOG,
        /** Only an operator can settle a row. */
        ON_ANY_ROW
    }

    /** The count stops growing at this many rows a shard, so that a backlog cannot slow the sweep. */
    private static final int MAX_COUNTED = 250;

    public Gauge(String name, String workKind, List<String> statuses) {
        this(name, workKind, statuses, Alert.ON_AGE);
    }

    public void report(Ports ports) {
        Instant now = ports.now();
        Instant oldest = now;
        int count = 0;
        for (String status : statuses) {
            for (String partition : Work.partitions(workKind, status)) {
                List<IndexEntry> entries = ports.store()
                        .query(Index.WORK, Range.of(partition, MAX_COUNTED))
                        .items();
                count += entries.size();
                if (!entries.isEmpty()) {
                    oldest = Collections.min(
                            List.of(oldest, Keys.timeOf(entries.get(0).sort())));
                }
            }
        }
        ports.metrics().put(Metric.OPEN_ROWS, name, count);
        ports.metrics().put(Metric.OLDEST_AGE_SECONDS, name, (double)
                Duration.between(oldest, now).toSeconds());
    }
}
