package dev.hanbeon.payment.recheck;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wish to look one attempt up again, although its ledger row may be settled. It finds orphans, cancels that no refund
 * of ours is waiting for, and what an operator vouched for wrongly.
 *
 * @param requests how often it was wished for, so that a wish made during a lookup gets a lookup of its own
 * @param since when the oldest unanswered wish first fell due
 * @param nextAt null when nothing is wished for
 * @param lastWishAt the latest time that was wished for, hints aside; an earlier lookup does not answer that wish
 * @param hinted whether a webhook waits for a lookup that has not begun
 * @param askedAt when the last lookup began
 * @param contradiction what the last answer from Toss lacked
 * @param accepted the contradiction that an operator has dismissed
 */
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
        @Nullable Contradiction accepted)
        implements Stored {
    public static final RowType<Recheck> TYPE = new RowType<>("recheck", 1, Recheck.class);

    /** Its kind in the due and work indexes. */
    public static final String KIND = "recheck";

    /** The work list of rechecks that Toss has not yet answered for good. */
    public static final String WAITING = "WAITING";

    /** The work list of rechecks whose answer lacks money that our ledger holds. */
    public static final String CONTRADICTED = "CONTRADICTED";

    /** Money that our ledger holds and Toss does not show. */
    public record Contradiction(MoneyEntry.Kind kind, long amount) {}

    public static void request(Tx tx, String orderId, int attempt, Instant at) {
        tx.put(find(tx, orderId, attempt, at).wished(at, false));
    }

    /** Like {@link #request} for a caller that anyone can play: it gets one write and one lookup in a clock minute. */
    public static void hint(Tx tx, String orderId, int attempt) {
        Recheck old = find(tx, orderId, attempt, tx.now());
        // The flag falls before a lookup is sent, so a hint that meets it is answered by that lookup.
        if (!old.hinted) {
            tx.put(old.wished(old.nextTurn(tx.now()), true));
        }
    }

    public static Key keyOf(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "recheck", attempt);
    }

    /** An operator ends it, but for a hint that waits. The same contradiction does not open it again. */
    public Recheck dismissed() {
        Instant next = hinted ? nextAt : null;
        return new Recheck(
                orderId,
                attempt,
                requests + 1,
                next == null ? since : next,
                next,
                lastWishAt,
                hinted,
                askedAt,
                null,
                contradiction == null ? accepted : contradiction);
    }

    /** What is booked as charged and not shown by Toss, unless an operator has dismissed that. */
    public long missingCharge() {
        return contradiction != null
                        && contradiction.kind() == MoneyEntry.Kind.CHARGE
                        && !contradiction.equals(accepted)
                ? contradiction.amount()
                : 0;
    }

    /** Writes it, and tells Order if that begins or ends a dispute. */
    public void save(Tx tx) {
        tx.put(this);
        ChargeDispute.follow(tx, this);
    }

    public Recheck hintTaken(Instant now) {
        return new Recheck(orderId, attempt, requests, since, nextAt, lastWishAt, false, now, contradiction, accepted);
    }

    /** Toss has said all that it had to say at {@code sentAt}. What was wished for since then, or for later, stays. */
    public Recheck answered(long requestsBefore, Instant sentAt, Instant now) {
        Instant next = null;
        if (hinted) {
            next = nextTurn(now, sentAt);
        } else if (requests != requestsBefore || sentAt.isBefore(lastWishAt)) {
            next = Collections.max(List.of(lastWishAt, now));
        }
        return new Recheck(
                orderId,
                attempt,
                requests,
                next == null ? since : next,
                next,
                lastWishAt,
                hinted,
                sentAt,
                null,
                accepted);
    }

    public Recheck unanswered(@Nullable Contradiction found, Instant sentAt, Instant now) {
        Instant next = hinted ? nextTurn(now, sentAt) : now.plus(LedgerState.waitAfter(since, now));
        return new Recheck(orderId, attempt, requests, since, next, lastWishAt, hinted, sentAt, found, accepted);
    }

    @Override
    public RowType<?> rowType() {
        return TYPE;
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

    private static Recheck find(Tx tx, String orderId, int attempt, Instant at) {
        return tx.get(TYPE, keyOf(orderId, attempt))
                .orElse(new Recheck(orderId, attempt, 0, at, null, at, false, null, null, null));
    }

    private Recheck wished(Instant at, boolean byHint) {
        return new Recheck(
                orderId,
                attempt,
                requests + 1,
                nextAt == null ? at : Collections.min(List.of(since, at)),
                nextAt == null ? at : Collections.min(List.of(nextAt, at)),
                byHint ? lastWishAt : Collections.max(List.of(lastWishAt, at)),
                hinted || byHint,
                askedAt,
                contradiction,
                accepted);
    }

    private Instant nextTurn(Instant now) {
        return askedAt == null ? now : nextTurn(now, askedAt);
    }

    /** Counted in clock minutes: sixty seconds from a lookup would just miss the next sweep. */
    private static Instant nextTurn(Instant now, Instant lastLookup) {
        return Collections.max(
                List.of(now, lastLookup.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60)));
    }
}
