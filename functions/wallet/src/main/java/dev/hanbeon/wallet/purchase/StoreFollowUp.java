package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.due.Reminder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The store still has to be asked, or told to consume.
 *
 * @param next absent once we have given up
 * @param stalled it has taken so long that an operator should look
 */
public record StoreFollowUp(
        Instant since,
        @Nullable Reminder next,
        boolean stalled,
        @Nullable String lastError) {
    static StoreFollowUp now(Instant now) {
        return new StoreFollowUp(now, Reminder.firstAt(now), false, null);
    }

    static StoreFollowUp soon(Instant now, @Nullable String error) {
        return new StoreFollowUp(now, Reminder.askedAt(now), false, error);
    }

    boolean isDue(Instant now) {
        return next != null && next.isDue(now);
    }

    /** Keeps its age, so that repeated hints cannot keep a row out of the ledger. */
    StoreFollowUp hurried(Instant now) {
        return new StoreFollowUp(since, new Reminder(now, next == null ? 0 : next.asked()), stalled, lastError);
    }

    /** After a try that did not finish it. */
    StoreFollowUp again(Instant now, @Nullable String error, Duration stallsAfter, Duration endsAfter) {
        Duration age = Duration.between(since, now);
        Reminder later = next == null ? Reminder.askedAt(now) : next.isDue(now) ? next.next(now) : next;
        return new StoreFollowUp(
                since, age.compareTo(endsAfter) >= 0 ? null : later, age.compareTo(stallsAfter) >= 0, error);
    }
}
