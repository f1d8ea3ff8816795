package dev.hanbeon.payment.comparison;

import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Range;
import java.util.function.Consumer;

/**
 * The owner list of the days that have a next step. Unlike a due kind it has no shards, so one read shows it empty.
 *
 * @param subject what a log line calls the work, before its date
 */
public record DayAgenda<T extends Stored>(RowType<T> type, String list, int daysPerRun, String subject) {
    /** Takes the days that have been due the longest. One that fails holds up no other. */
    public void forEachDue(Ports ports, Consumer<T> work) {
        Range due = Range.of(list, daysPerRun).upTo(ports.now());
        for (IndexEntry entry : ports.store().query(Index.OWNER, due).items()) {
            String what = subject + " " + entry.key().sk();
            try {
                ports.rows().get(type, entry.key()).ifPresent(work);
            } catch (PortFailure e) {
                ports.log().warn(what + " goes on in the next run", null, e);
            } catch (RuntimeException e) {
                ports.alarm(Metric.DUE_ROW_FAILED, "due", what + " failed", e);
            }
        }
    }
}
