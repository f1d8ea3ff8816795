package dev.hanbeon.mechanisms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Metrics;
import dev.hanbeon.platform.run.QuietGauges;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuietGaugesTest {
    private final List<Double> billed = new ArrayList<>();
    private final Metrics metrics = new QuietGauges(
            FunctionSpec.sweep(List.of(), List.of(new Gauge("notes", "note", List.of("OPEN")))),
            (metric, kind, value) -> billed.add(value));

    @Test
    void aGaugeSpeaksFromItsFirstRowUntilTenRunsAfterItsLast() {
        metrics.put(Metric.OPEN_ROWS, "notes", 0);
        metrics.put(Metric.OPEN_ROWS, "notes", 2);
        for (int run = 0; run < 60; run++) {
            metrics.put(Metric.OPEN_ROWS, "notes", 0);
        }
        metrics.put(Metric.OPEN_ROWS, "notes", 1);

        assertThat(billed).startsWith(2.0, 0.0).endsWith(0.0, 1.0).hasSize(1 + 10 + 1);
    }

    @Test
    void anAgeThatIsNoLedgersKeepsItsZeros() {
        metrics.put(Metric.OLDEST_AGE_SECONDS, "apple-recovery", 0);

        assertThat(billed).containsExactly(0.0);
    }
}
