package dev.hanbeon.wallet.month;

import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.StoreLimits;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Moves slips into their months' rows, in the time that the sweep has left. */
public final class SlipSweep {
    /** Each may be of another month, and then takes two writes. */
    private static final int SLIPS_IN_A_COMMIT = StoreLimits.MAX_WRITES / 2;

    private static final Duration TIME_FOR_A_COMMIT = Duration.ofSeconds(6);

    private SlipSweep() {}

    public static void run(Ports ports) {
        Deque<String> partitions = new ArrayDeque<>(PointsSlip.PARTITIONS);
        try {
            while (!partitions.isEmpty() && ports.deadline().covers(TIME_FOR_A_COMMIT)) {
                String partition = partitions.remove();
                Page<Key> slips = ports.rows()
                        .query(PointsSlip.TYPE, Range.of(partition, SLIPS_IN_A_COMMIT))
                        .map(PointsSlip::key);
                ports.update(tx -> take(tx, slips.items()));
                if (slips.next() != null) {
                    partitions.add(partition);
                }
            }
        } catch (PortFailure e) {
            ports.log().warn("The month's points are added up further in the next run", null, e);
        }
    }

    /** Of two sweeps that read one slip, only one can delete it, and the other then finds it gone. */
    private static void take(Tx tx, List<Key> keys) {
        for (PointsSlip slip : tx.getAll(PointsSlip.TYPE, keys).values()) {
            Turnover before = tx.get(PointsMonth.TYPE, PointsMonth.keyOf(slip.month()))
                    .map(PointsMonth::turnover)
                    .orElse(Turnover.NONE);
            tx.put(new PointsMonth(slip.month(), before.plus(slip.turnover())));
            tx.delete(slip.key());
        }
    }
}
