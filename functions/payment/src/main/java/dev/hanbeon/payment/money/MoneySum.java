package dev.hanbeon.payment.money;

import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up a busy day as it goes, so that reading its totals costs the same however many entries it has. */
public final class MoneySum {
    /** Only whole batches are added, so a quiet shop writes nothing. */
    private static final int BATCH = 100;

    private static final int BATCHES_PER_RUN = 100;

    /** Room for less than a batch that has settled, and the newest minutes. */
    private static final int READ_LIVE = 200;

    /** The rest of the run belongs to the daily comparison. */
    private static final Duration TIME_PER_RUN = Duration.ofSeconds(10);

    /** @param countedUpTo when the last entry that is counted was recorded; absent if all are */
    public record Reading(
            List<DayTotals.Hour> hours, @Nullable Instant countedUpTo) {}

    private MoneySum() {}

    public static void onSchedule(Ports ports) {
        LocalDate today = KoreanDay.of(ports.now());
        Instant until = ports.now().plus(TIME_PER_RUN);
        try {
            catchUp(ports, today.minusDays(1), until);
            catchUp(ports, today, until);
        } catch (PortFailure e) {
            ports.log().warn("The day's totals go on in the next run", null, e);
        }
    }

    public static Reading read(Ports ports, LocalDate date) {
        DayTotals stored = stored(ports, date);
        Page<MoneyEntry> rest = KoreanDay.entries(ports, date, READ_LIVE, stored.next());
        return new Reading(
                stored.plus(rest.items(), null).hours(),
                rest.next() == null
                        ? null
                        : rest.items().get(rest.items().size() - 1).recordedAt());
    }

    /** For an entry that turns out not to be in won. */
    public static void takeOut(Tx tx, MoneyEntry entry) {
        tx.get(DayTotals.TYPE, DayTotals.keyOf(entry.date()))
                .filter(totals -> totals.includes(entry))
                .ifPresent(totals -> tx.put(totals.minus(entry)));
    }

    private static void catchUp(Ports ports, LocalDate date, Instant until) {
        int added = 0;
        while (added < BATCHES_PER_RUN && ports.now().isBefore(until) && addBatch(ports, date)) {
            added++;
        }
    }

    private static boolean addBatch(Ports ports, LocalDate date) {
        DayTotals before = stored(ports, date);
        // One margin for a commit to land, and one for the index to show it.
        Instant settled = ports.now().minus(ports.settings().margin().multipliedBy(2));
        Range batch = Range.of("", BATCH).upTo(settled).resume(before.next());
        if (ports.rows()
                        .workKeys(Work.partitions(MoneyEntry.WORK, date.toString()), batch)
                        .next()
                == null) {
            return false;
        }
        Page<MoneyEntry> page = ports.rows().work(MoneyEntry.TYPE, MoneyEntry.WORK, List.of(date.toString()), batch);
        return page.next() != null
                && ports.transact(tx -> {
                    boolean unchanged =
                            tx.get(DayTotals.TYPE, before.key()).orElse(before).equals(before);
                    if (unchanged) {
                        tx.put(before.plus(page.items(), page.next()));
                    }
                    return unchanged;
                });
    }

    private static DayTotals stored(Ports ports, LocalDate date) {
        return ports.rows().get(DayTotals.TYPE, DayTotals.keyOf(date)).orElseGet(() -> DayTotals.none(date));
    }
}
