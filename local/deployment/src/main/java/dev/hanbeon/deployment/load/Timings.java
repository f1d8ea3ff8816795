package dev.hanbeon.deployment.load;

import java.time.Duration;
import java.time.Instant;
import org.HdrHistogram.Histogram;

/** How long one step of the orders took. Safe for many threads. */
final class Timings {
    /** In milliseconds; all 0 if no order got this far. */
    record Percentiles(long count, long p50, long p90, long p99, long max) {}

    private final Histogram millis = new Histogram(3);

    synchronized void add(Instant from, Instant to) {
        millis.recordValue(Math.max(0, Duration.between(from, to).toMillis()));
    }

    synchronized Percentiles percentiles() {
        return new Percentiles(
                millis.getTotalCount(),
                millis.getValueAtPercentile(50),
                millis.getValueAtPercentile(90),
                millis.getValueAtPercentile(99),
                millis.getMaxValue());
    }
}
