package dev.hanbeon.payment.ledger;

import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.settings.Settings;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state that the approval and refund ledgers share: {@code REQUESTED → CLAIMED → SUCCEEDED | FAILED | UNRESOLVED},
 * where {@code UNRESOLVED}, and {@code CLAIMED} past its lease, can be claimed again. A refund that is {@code FAILED}
 * can be {@code WITHDRAWN}. That of a deposit can wait as {@code NEEDS_ACCOUNT}, and is {@code IN_TRANSIT} from Toss's
 * acceptance until it arrives.
 *
 * @param generation raised by every claim, and by whoever settles the entry without holding it
 * @param owner the claim's token, by which a worker recognises its own claim when the commit's reply was lost
 * @param since when the work was opened; its age is counted from here
 * @param nextAt the lease's end, or the next step; null once it is settled or waits for an operator
 * @param lastCallAt the latest time at which a money-moving call can have been made
 */
@RecordBuilder
public record LedgerState(
        Status status,
        long generation,
        @Nullable String owner,
        Instant since,
        @Nullable Instant nextAt,
        @Nullable Instant lastCallAt,
        @Nullable String lastError)
        implements LedgerStateBuilder.With {

    /** The work list of open entries that have no next step but an operator's. */
    public static final String NEEDS_OPERATOR = "NEEDS_OPERATOR";

    /** The work lists of everything that is not settled. */
    public static final List<String> OPEN_LISTS = List.of("REQUESTED", "CLAIMED", "UNRESOLVED", NEEDS_OPERATOR);

    private static final Duration SHORTEST_WAIT = Duration.ofSeconds(15);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(30);

    public enum Status {
        REQUESTED,
        CLAIMED,
        UNRESOLVED,
        NEEDS_ACCOUNT,
        IN_TRANSIT,
        SUCCEEDED,
        FAILED,
        WITHDRAWN
    }

    public static LedgerState requested(long generation, Instant now) {
        return new LedgerState(Status.REQUESTED, generation, null, now, now, null, null);
    }

    public boolean isSettled() {
        return status == Status.SUCCEEDED || status == Status.FAILED || status == Status.WITHDRAWN;
    }

    public boolean isDue(Instant now) {
        return nextAt != null && !now.isBefore(nextAt);
    }

    /** Whether the outcome is unknown and nobody is working on it. */
    public boolean isAdrift(Instant now) {
        return status == Status.UNRESOLVED || (status == Status.CLAIMED && isDue(now));
    }

    public boolean isHeldBy(String token) {
        return status == Status.CLAIMED && token.equals(owner);
    }

    /** The fence: a worker's result counts only while this holds. */
    public boolean isHeldAt(long claimedGeneration) {
        return status == Status.CLAIMED && generation == claimedGeneration;
    }

    public boolean needsOperator() {
        return (status == Status.UNRESOLVED || isWaiting()) && nextAt == null;
    }

    /** Whether it waits for the buyer or their bank. */
    public boolean isWaiting() {
        return status == Status.NEEDS_ACCOUNT || status == Status.IN_TRANSIT;
    }

    public boolean isPastLimit(Instant now, Settings settings) {
        return !now.isBefore(since.plus(settings.unresolvedLimit()));
    }

    /** From when a lookup that shows nothing proves that no call took effect. */
    public Instant quietFrom(Settings settings) {
        return Objects.requireNonNullElse(latestCall(), since).plus(settings.margin());
    }

    public LedgerState claimed(String token, Instant now, Settings settings) {
        return with(b -> b.status(Status.CLAIMED)
                .generation(generation + 1)
                .owner(token)
                .nextAt(now.plus(settings.claimLease()))
                .lastCallAt(latestCall()));
    }

    /**
     * The holder lets go without an outcome. The wait grows with the entry's age.
     *
     * @param decisiveAt when a lookup will tell more than it does now; the next one is no later than this
     */
    public LedgerState unresolved(Instant now, Instant decisiveAt, Settings settings) {
        Instant next = now.plus(waitAfter(since, now));
        if (decisiveAt.isAfter(now) && decisiveAt.isBefore(next)) {
            next = decisiveAt;
        }
        return unresolvedUntil(isPastLimit(now, settings) ? null : next);
    }

    /** @param next null to hand it to an operator */
    public LedgerState unresolvedUntil(@Nullable Instant next) {
        return with(b -> b.status(Status.UNRESOLVED).owner(null).nextAt(next));
    }

    public LedgerState postponed(Instant now) {
        return withNextAt(now.plus(waitAfter(since, now)));
    }

    /** Takes the entry from any holder, whose result then no longer counts. */
    public LedgerState overruled() {
        return with(b -> b.generation(generation + 1).owner(null).lastCallAt(latestCall()));
    }

    public LedgerState settled(Status outcome) {
        return with(b -> b.status(outcome).owner(null).nextAt(null));
    }

    /** A failed entry starts over, and its age with it. */
    public LedgerState reopened(Instant now) {
        return requested(generation + 1, now).with(b -> b.lastCallAt(lastCallAt).lastError(lastError));
    }

    public Work work(String kind) {
        return new Work(kind, needsOperator() ? NEEDS_OPERATOR : status.name(), since);
    }

    /** The work lists that hold the rows of a status. */
    public static List<String> listsOf(String status) {
        return List.of("UNRESOLVED", "NEEDS_ACCOUNT", "IN_TRANSIT").contains(status)
                ? List.of(status, NEEDS_OPERATOR)
                : List.of(status);
    }

    public static Duration waitAfter(Instant since, Instant now) {
        Duration quarterOfAge = Duration.ofSeconds(Duration.between(since, now).toSeconds() / 4);
        return Collections.min(List.of(LONGEST_WAIT, Collections.max(List.of(SHORTEST_WAIT, quarterOfAge))));
    }

    /** A claim that ended without a commit counts as a call made when its lease ended. */
    private @Nullable Instant latestCall() {
        return status == Status.CLAIMED ? nextAt : lastCallAt;
    }
}
