package dev.hanbeon.bench.rig;

import java.time.Duration;
import java.util.random.RandomGenerator;

/**
 * How long each simulated step takes. These are inputs, not measurements.
 *
 * @param write a single put or delete
 * @param stream from a commit to the relay
 * @param bus from the relay to a queue
 * @param invoke from a queue, a schedule or the API to a warm function
 * @param handler a function's own computing, for each invocation
 */
public record Latencies(
        Latency read,
        Latency write,
        Latency transactionOf5,
        Latency transactionOf25,
        Latency stream,
        Latency bus,
        Latency invoke,
        Latency putEvents,
        Latency handler,
        Latency toss) {
    public static final Latencies INPUTS = DataFile.read("latencies.json", Latencies.class);

    /** In milliseconds. Straight lines join the points, and the slowest hundredth runs to twice the p99. */
    public record Latency(double low, double p50, double p90, double p99, String source) {
        double at(double quantile) {
            double[] quantiles = {0, 0.5, 0.9, 0.99, 1};
            double[] millis = {low, p50, p90, p99, 2 * p99};
            int i = 1;
            while (quantiles[i] < quantile) {
                i++;
            }
            return millis[i - 1]
                    + (millis[i] - millis[i - 1]) * (quantile - quantiles[i - 1]) / (quantiles[i] - quantiles[i - 1]);
        }

        Duration draw(RandomGenerator random) {
            return Duration.ofMillis(Math.round(at(random.nextDouble())));
        }
    }

    /** One write goes alone. A transaction's time lies on the line through the two published sizes. */
    Duration drawCommit(int writes, RandomGenerator random) {
        if (writes == 1) {
            return write.draw(random);
        }
        double quantile = random.nextDouble();
        double perWrite = (transactionOf25.at(quantile) - transactionOf5.at(quantile)) / 20;
        return Duration.ofMillis(Math.round(transactionOf5.at(quantile) + perWrite * (writes - 5)));
    }
}
