package dev.hanbeon.payment.recheck;

import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;

/** Writes rechecks inside a commit. */
public final class Rechecks {
    private Rechecks() {}

    public static void request(Tx tx, String orderId, int attempt, Instant at) {
        tx.put(find(tx, orderId, attempt, at).wished(at));
    }

    /** Like {@link #request} for a caller that anyone can play: it gets one write and one lookup in a clock minute. */
    public static void hint(Tx tx, String orderId, int attempt) {
        Recheck old = find(tx, orderId, attempt, tx.now());
        // The flag falls before a lookup is sent, so a hint that meets it is answered by that lookup.
        if (!old.hinted()) {
            tx.put(old.hintGiven(tx.now()));
        }
    }

    /** Writes it, and tells Order if that begins or ends a dispute. */
    public static void save(Tx tx, Recheck recheck) {
        tx.put(recheck);
        ChargeDispute.follow(tx, recheck);
    }

    private static Recheck find(Tx tx, String orderId, int attempt, Instant at) {
        return tx.get(Recheck.TYPE, Recheck.keyOf(orderId, attempt)).orElse(Recheck.idle(orderId, attempt, at));
    }

    /** Whether a lookup of this attempt is still to come, and Toss has not contradicted our books. */
    public static boolean isWaiting(Tx tx, String orderId, int attempt) {
        return tx.get(Recheck.TYPE, Recheck.keyOf(orderId, attempt))
                .filter(recheck -> recheck.nextAt() != null && recheck.contradiction() == null)
                .isPresent();
    }
}
