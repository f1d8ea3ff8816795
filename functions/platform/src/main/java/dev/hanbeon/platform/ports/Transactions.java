package dev.hanbeon.platform.ports;

import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.CommitResult;
import java.time.Duration;
import java.util.function.Function;

/**
 * Repeats load, decide, commit until a commit holds.
 *
 * <p>A decision may therefore run several times, and must not call a provider. After a lost reply it runs again and
 * may meet its own write, so it has to recognise that: by a business key, or by an owner token made beforehand.
 */
final class Transactions {
    private static final int MAX_ROUNDS = 40;
    private static final long MAX_PAUSE_MILLIS = 250;
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(1);

    private Transactions() {}

    static <T> T run(Ports ports, Function<Tx, T> decision) {
        CommitResult last;
        int round = 0;
        do {
            if (round > 0) {
                long ceiling = Math.min(MAX_PAUSE_MILLIS, 4L << round);
                ports.sleeper().sleep(Duration.ofMillis(ports.ids().below(ceiling)));
            }
            Tx.Round<T> tried = Tx.once(ports.store(), ports.settings(), ports.ids()::next, ports.now(), decision);
            last = tried.commit();
            if (last == CommitResult.COMMITTED) {
                return tried.result();
            }
        } while (++round < MAX_ROUNDS && ports.deadline().covers(TIME_TO_ANSWER));
        String gaveUp = "Gave up after " + round + " commits; the last was " + last;
        throw last == CommitResult.UNKNOWN ? new PortFailure(gaveUp, null) : new Contention(gaveUp);
    }
}
