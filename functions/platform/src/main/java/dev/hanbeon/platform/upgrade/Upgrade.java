package dev.hanbeon.platform.upgrade;

import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Slice;
import java.time.Duration;
import java.util.function.BiConsumer;

/**
 * Brings the rows that an earlier release stored up to date, in the time that a schedule has left over. It goes through
 * the table at once, and again when the deployment is surely over. From then on it costs one read a run.
 *
 * @param name names its {@link UpgradeProgress} row, so an upgrade under a new name runs anew
 */
public record Upgrade(String name, String rowType, BiConsumer<Tx, Key> step) {
    private static final Duration TIME_FOR_ONE = Duration.ofSeconds(6);

    /** @param step gets each row in a transaction of its own. It must leave a row alone that is up to date. */
    public static <T extends Stored> Upgrade of(String name, RowType<T> type, BiConsumer<Tx, T> step) {
        return new Upgrade(name, type.name(), (tx, key) -> tx.get(type, key).ifPresent(row -> step.accept(tx, row)));
    }

    /** Puts each row on the lists that its record names. */
    public static <T extends Stored> Upgrade reindexing(String name, RowType<T> type) {
        return of(name, type, Tx::reindex);
    }

    /** Whether it has been through the whole table once. */
    public boolean hasPassed(Rows rows) {
        return rows.get(UpgradeProgress.TYPE, UpgradeProgress.keyOf(name))
                .filter(progress -> progress.stage() != UpgradeProgress.Stage.FIRST_PASS)
                .isPresent();
    }

    public void advance(Ports ports) {
        try {
            UpgradeProgress progress = ports.rows()
                    .get(UpgradeProgress.TYPE, UpgradeProgress.keyOf(name))
                    .orElseGet(() -> new UpgradeProgress(name, UpgradeProgress.Stage.FIRST_PASS, ports.now(), null));
            while (progress.hasWork(ports.now()) && ports.deadline().covers(TIME_FOR_ONE)) {
                progress = save(ports, progress, throughNextSlice(ports, progress));
            }
        } catch (PortFailure e) {
            ports.log().warn("The upgrade " + name + " goes on in the next run", null, e);
        }
    }

    private UpgradeProgress throughNextSlice(Ports ports, UpgradeProgress from) {
        Slice slice = ports.store().scan(rowType, from.after());
        UpgradeProgress progress = from;
        for (Row row : slice.rows()) {
            if (!ports.deadline().covers(TIME_FOR_ONE)) {
                return progress;
            }
            upgrade(ports, row.key());
            progress = progress.reached(row.key());
        }
        return progress.reached(slice.last());
    }

    /** A row that cannot be read raises the alarm, and does not hold up the rows behind it. */
    private void upgrade(Ports ports, Key key) {
        try {
            ports.update(tx -> step.accept(tx, key));
        } catch (PortFailure e) {
            throw e;
        } catch (RuntimeException e) {
            ports.alarm(Metric.DUE_ROW_FAILED, "due", "The upgrade " + name + " failed on " + key, e);
        }
    }

    /** Of two runs that overlap, the one that saves second goes on from where the first is. */
    private static UpgradeProgress save(Ports ports, UpgradeProgress from, UpgradeProgress to) {
        return ports.transact(tx -> {
            UpgradeProgress stored = tx.get(UpgradeProgress.TYPE, from.key()).orElse(from);
            if (!stored.equals(from)) {
                return stored;
            }
            tx.put(to);
            return to;
        });
    }
}
