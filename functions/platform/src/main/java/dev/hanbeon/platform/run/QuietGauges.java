package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Metrics;
import dev.hanbeon.platform.rows.Outbox;
import java.util.HashMap;
import java.util.Map;

/**
 * Leaves out the zeros of a schedule's gauges, because CloudWatch bills a metric for each hour in which it has data.
 * The schedule's heartbeat comes after its gauges, so it tells an empty ledger from one that nobody has counted.
 */
public final class QuietGauges implements Metrics {
    /** Sent after a ledger empties, so that its alarm ends as soon as a period holds nothing else. */
    private static final int TRAILING_ZEROS = 10;

    private record Series(Metric metric, String kind) {}

    private final Metrics billed;

    /** A new instance owes none. That only keeps an alarm on until CloudWatch stops looking back at the last value. */
    private final Map<Series, Integer> zerosOwed = new HashMap<>();

    public QuietGauges(FunctionSpec function, Metrics billed) {
        this.billed = billed;
        if (function.trigger() instanceof Trigger.Schedule plan) {
            for (Gauge gauge : plan.gauges()) {
                quieten(Metric.OLDEST_AGE_SECONDS, gauge.name());
                // A backlog's alarm takes the least count of a period. Without zeros, one busy moment would be that.
                if (gauge.alert() != Gauge.Alert.ON_AGE_OR_BACKLOG) {
                    quieten(Metric.OPEN_ROWS, gauge.name());
                }
            }
            if (plan.sendsOutbox()) {
                quieten(Metric.OLDEST_AGE_SECONDS, Outbox.TYPE);
                quieten(Metric.OPEN_ROWS, Outbox.TYPE);
            }
        }
    }

    @Override
    public synchronized void put(Metric metric, String kind, double value) {
        Series series = new Series(metric, kind);
        Integer owed = zerosOwed.get(series);
        if (owed != null) {
            if (value == 0 && owed == 0) {
                return;
            }
            zerosOwed.put(series, value == 0 ? owed - 1 : TRAILING_ZEROS);
        }
        billed.put(metric, kind, value);
    }

    private void quieten(Metric metric, String kind) {
        zerosOwed.put(new Series(metric, kind), 0);
    }
}
