package dev.hanbeon.payment.recheck;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wish to look one attempt up again, although its ledger row may be settled. It finds orphans, refunds at Toss that
 * none of ours is waiting for, and what an operator vouched for wrongly.
 *
 * @param requests how often it was wished for, so that a wish made during a lookup gets a lookup of its own
 * @param since when the oldest unanswered wish first fell due
 * @param nextAt null when nothing is wished for
 * @param lastWishAt the latest time that was wished for, hints aside; an earlier lookup does not answer that wish
 * @param hinted whether a webhook waits for a lookup that has not begun
 * @param askedAt when the last lookup began
 * @param contradiction what the last answer from Toss lacked
 * @param accepted the contradiction that an operator has dismissed
 * @param hintTakenAt when a webhook's lookup began, until Toss answers that one or a later one
 * @param heardAt when the latest lookup that Toss answered began
 */
@RecordBuilder
public record Recheck(
        String orderId,
        int attempt,
        long requests,
        Instant since,
        @Nullable Instant nextAt,
        Instant lastWishAt,
        boolean hinted,
        @Nullable Instant askedAt,
        @Nullable Contradiction contradiction,
        @Nullable Contradiction accepted,
        @Nullable Instant hintTakenAt,
        @Nullable Instant heardAt)
        implements Stored, RecheckBuilder.With {
    public static final RowType<Recheck> TYPE = RowType.declare("recheck", 3, Recheck.class);

    /** Its kind in the due and work indexes. */
    public static final String KIND = "recheck";

    /** The work list of rechecks that Toss has not yet answered for good. */
    public static final String WAITING = "WAITING";

    /** The work list of rechecks whose answer lacks money that our ledger holds. */
    public static final String CONTRADICTED = "CONTRADICTED";

    /** Money that our ledger holds and Toss does not show. */
    public record Contradiction(MoneyEntry.Kind kind, long amount) {}

    /** The row of an attempt for which nothing has been wished yet. */
    static Recheck idle(String orderId, int attempt, Instant at) {
        return new Recheck(orderId, attempt, 0, at, null, at, false, null, null, null, null, null);
    }

    Recheck wished(Instant at) {
        return dueBy(at).withLastWishAt(Collections.max(List.of(lastWishAt, at)));
    }

    Recheck hintGiven(Instant now) {
        return dueBy(askedAt == null ? now : nextTurn(now, askedAt)).withHinted(true);
    }

    public static Key keyOf(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "recheck", attempt);
    }

    /**
     * An operator ends it, but for a hint that waits. One who accepts a contradiction has not seen the news of a hint that
     * Toss has left unanswered since, so that waits too. The same contradiction does not open it again.
     */
    public Recheck dismissed() {
        boolean hintWaits = hinted || (contradiction != null && hintTakenAt != null);
        return restarting(hintWaits ? nextAt : null)
                .with(b -> b.requests(requests + 1).accepted(contradiction == null ? accepted : contradiction));
    }

    /** What is booked as charged and not shown by Toss, unless an operator has dismissed that. */
    public long missingCharge() {
        return contradiction != null
                        && contradiction.kind() == MoneyEntry.Kind.CHARGE
                        && !contradiction.equals(accepted)
                ? contradiction.amount()
                : 0;
    }

    /** Whether nothing is in question, though a later lookup may be planned. */
    public boolean isAnswered(Instant now) {
        return nextAt == null || (work() == null && now.isBefore(nextAt));
    }

    public boolean hasNewerAnswerThan(Instant sentAt) {
        return heardAt != null && heardAt.isAfter(sentAt);
    }

    public Recheck hintTaken(Instant now) {
        return with(b -> b.hinted(false).askedAt(now).hintTakenAt(now));
    }

    /** Toss has answered a lookup that was sent then, whatever it said. */
    public Recheck heard(Instant sentAt) {
        Recheck heard = withHeardAt(sentAt);
        return hintTakenAt == null || sentAt.isBefore(hintTakenAt) ? heard : heard.withHintTakenAt(null);
    }

    /** Toss has said all that it had to say at {@code sentAt}. What was wished for since then, or for later, stays. */
    public Recheck answered(long requestsBefore, Instant sentAt, Instant now) {
        Instant next = null;
        if (hinted) {
            next = nextTurn(now, sentAt);
        } else if (requests != requestsBefore || sentAt.isBefore(lastWishAt)) {
            next = Collections.max(List.of(lastWishAt, now));
        }
        return restarting(next).withAskedAt(sentAt);
    }

    public Recheck unanswered(@Nullable Contradiction found, Instant sentAt, Instant now) {
        Instant next = hinted ? nextTurn(now, sentAt) : now.plus(LedgerState.waitAfter(since, now));
        return with(b -> b.nextAt(next).askedAt(sentAt).contradiction(found));
    }

    @Override
    public Key key() {
        return keyOf(orderId, attempt);
    }

    @Override
    public @Nullable Due due() {
        return nextAt == null ? null : new Due(KIND, nextAt);
    }

    @Override
    public @Nullable Work work() {
        if (nextAt == null || nextAt.equals(since)) {
            return null;
        }
        return new Work(KIND, contradiction == null ? WAITING : CONTRADICTED, since);
    }

    private Recheck dueBy(Instant at) {
        return with(b -> b.requests(requests + 1)
                .since(nextAt == null ? at : Collections.min(List.of(since, at)))
                .nextAt(nextAt == null ? at : Collections.min(List.of(nextAt, at))));
    }

    /** What was open is over. A wish that remains has its age counted from {@code next}. */
    private Recheck restarting(@Nullable Instant next) {
        return with(b -> b.since(next == null ? since : next).nextAt(next).contradiction(null));
    }

    /** Counted in clock minutes: sixty seconds from a lookup would just miss the next sweep. */
    private static Instant nextTurn(Instant now, Instant lastLookup) {
        return Collections.max(
                List.of(now, lastLookup.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60)));
    }
}
