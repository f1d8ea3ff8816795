package dev.hanbeon.payment.refund;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of the refund ledger. Its key is the fence: however many ask for a refund, it is inserted once.
 *
 * @param part what to pay back; absent for whatever remains of the charge
 * @param result set once it is settled
 * @param reminder set while a success or a withdrawal waits for Order's answer
 * @param failures read them through {@link #allFailures}
 * @param sentTo of a deposit's refund: the serial of the account that its current key goes with
 * @param queued true while it has no timer, because another refund of its deposit has yet to end
 * @param bounced true while it is {@code FAILED} although Toss counts it as refunded
 * @param askedAt when it was opened; set once it has waited or been renewed, as each counts its age anew
 * @param surplus true if it only follows a late cancel for a refund that had ended, and so is owed to nobody
 */
@RecordBuilder
public record Refund(
        String orderId,
        String refundId,
        RefundOrigin origin,
        Charge charge,
        @Nullable RefundPart part,
        LedgerState entry,
        Calls calls,
        @Nullable Result result,
        @Nullable Reminder reminder,
        @Nullable List<Failure> failures,
        @Nullable Integer sentTo,
        @Nullable Boolean queued,
        @Nullable Boolean bounced,
        @Nullable Instant askedAt,
        @Nullable Boolean surplus)
        implements Stored, RefundBuilder.With {
    public static final RowType<Refund> TYPE = RowType.declare("refund", 4, Refund.class);
    /** Its kind in the work index, and in the due index while its outcome is unknown. */
    public static final String LEDGER = "refund";

    public static final String DISPATCH = "dispatch";
    public static final String ANNOUNCE = "announce";

    /** The work list of those that are {@code queued}. No gauge reads it: the refund ahead of them is on one. */
    public static final String QUEUED = "QUEUED";

    private static final Duration TIME_TO_GIVE_AN_ACCOUNT = Duration.ofDays(7);

    /** A transfer that a bank finds suspect takes up to nine business days. */
    private static final Duration TIME_TO_ARRIVE = Duration.ofDays(14);

    private static final String PREFIX = "refund#";

    private static final String LOOKUP_ERROR = "LOOKUP_";
    private static final String REFUNDED_IN_CONSOLE = "REFUNDED_IN_CONSOLE";
    /** Keeps the row small however often it is retried. */
    private static final int MAX_FAILURES = 100;

    /**
     * The calls sent so far.
     *
     * @param keyAnswered whether Toss has answered under the current key, and so would only replay that answer
     * @param retries how often an operator has retried it
     * @param refusal of the latest call, if Toss refused it
     */
    @RecordBuilder
    public record Calls(
            int keyNumber,
            boolean keyAnswered,
            int tries,
            int retries,
            @Nullable RefundRefusal refusal) implements RefundCallsBuilder.With {}

    /** @param retries how many came before it */
    public record Failure(Instant at, String code, int retries) {}

    /**
     * @param balance what was left of the charge afterwards
     * @param vouched whether an operator, not Toss, said that Toss had paid it
     */
    public record Result(
            long amount,
            long taxFreeAmount,
            long balance,
            @Nullable String failureCode,
            boolean vouched,
            Instant at) {}

    public static Refund requested(
            String orderId,
            String refundId,
            RefundOrigin origin,
            Charge charge,
            @Nullable RefundPart part,
            Instant now) {
        Calls none = new Calls(1, false, 0, 0, null);
        return new Refund(
                orderId,
                refundId,
                origin,
                charge,
                part,
                LedgerState.requested(0, now),
                none,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    public Refund claimed(String token, Instant now, Settings settings) {
        return withEntry(entry.claimed(token, now, settings)).withQueued(null);
    }

    /** It waits behind another refund of its charge. */
    Refund postponed(Instant now) {
        return withEntry(entry.postponed(now));
    }

    Refund queuedUp() {
        return waiting(LedgerState.Status.REQUESTED, entry.since(), null).withQueued(true);
    }

    Refund needingAccount(Instant now) {
        return waiting(LedgerState.Status.NEEDS_ACCOUNT, now, now.plus(TIME_TO_GIVE_AN_ACCOUNT));
    }

    Refund inTransit(Instant now) {
        return waiting(LedgerState.Status.IN_TRANSIT, now, now.plus(LedgerState.waitAfter(now, now)))
                .with(b -> b.entry(b.entry().withLastError(null)));
    }

    /** Its timer has gone off while it waits for the buyer or their bank. */
    Refund stillWaiting(Instant now) {
        return entry.status() == LedgerState.Status.IN_TRANSIT
                        && now.isBefore(entry.since().plus(TIME_TO_ARRIVE))
                ? postponed(now)
                : handedOver();
    }

    Refund handedOver() {
        return withEntry(entry.withNextAt(null));
    }

    /** After a wait it starts over, and its age with it. Toss would only replay its answer under a key that was used. */
    Refund resumed(Instant now) {
        Refund afresh = entry.lastCallAt() == null ? this : underNewKey().withoutRefusal();
        return afresh.waiting(LedgerState.Status.REQUESTED, now, now).withSentTo(null);
    }

    /** One key never goes with two accounts, or Toss's answer for the first would be held against the second. */
    Refund addressedTo(int serial) {
        return (sentTo == null || sentTo == serial ? this : underNewKey()).withSentTo(serial);
    }

    private Refund waiting(LedgerState.Status status, Instant since, @Nullable Instant nextAt) {
        return becoming(
                        entry.with(
                                b -> b.status(status).owner(null).since(since).nextAt(nextAt)),
                        null,
                        null,
                        allFailures())
                .with(b -> b.bounced(null).askedAt(askedAt == null ? entry.since() : askedAt));
    }

    /** Someone who does not hold it is about to settle it, so no holder's result counts any more. */
    public Refund overruled() {
        return withEntry(entry.overruled());
    }

    /** Silence and a pending call keep the key, so that the next call meets the first one instead of adding to it. */
    Refund called(GatewayAnswer answer, @Nullable RefundRefusal refusal, Instant endedAt) {
        boolean answered = !(answer instanceof GatewayAnswer.Silence || answer instanceof GatewayAnswer.Pending);
        LedgerState noted = answer instanceof GatewayAnswer.Shown ? entry : entry.withLastError(answer.code());
        return withEntry(noted.withLastCallAt(endedAt))
                .withCalls(calls.with(
                        b -> b.keyAnswered(answered).tries(calls.tries() + 1).refusal(refusal)));
    }

    Refund underNewKey() {
        return withCalls(calls.with(b -> b.keyNumber(calls.keyNumber() + 1).keyAnswered(false)));
    }

    Refund withoutRefusal() {
        return withCalls(calls.withRefusal(null));
    }

    /** A lookup did not show the charge. */
    Refund notShown(GatewayAnswer answer) {
        return withEntry(entry.withLastError(LOOKUP_ERROR + answer.code()));
    }

    /** A lookup has shown the charge, so an error that only meant "no answer" is out of date. Toss's refusal is not. */
    Refund withoutSilence() {
        String error = entry.lastError();
        if (error == null || (calls.keyAnswered() && !error.startsWith(LOOKUP_ERROR))) {
            return this;
        }
        RefundRefusal refusal = calls.refusal();
        return withEntry(entry.withLastError(calls.keyAnswered() && refusal != null ? refusal.code() : null));
    }

    /**
     * An operator has had it looked up, and Toss shows its charge. Past the limit it gets as long again, and so is sent if
     * Toss lacks it. A part does not if someone may have made it in Toss's console instead, since it would be paid twice.
     */
    Refund renewed(GatewayPayment shown, Instant now, Settings settings) {
        if (!entry.isPastLimit(now, settings)) {
            return this;
        }
        Instant openedAt = Objects.requireNonNullElse(askedAt, entry.since());
        if (part != null && shown.hasConsoleRefundSince(openedAt.minus(settings.margin()))) {
            return withEntry(entry.withLastError(REFUNDED_IN_CONSOLE));
        }
        return withEntry(entry.withSince(now).withLastError(null)).withAskedAt(openedAt);
    }

    /** Its worker lets go. The wait grows with its age, and is cut short only for the lookup that can end it. */
    Refund released(Instant now, Settings settings) {
        RefundRefusal refusal = calls.refusal();
        if (refusal != null && entry.isPastLimit(now, settings) && now.isBefore(quietFrom(settings))) {
            // It reached the limit behind other refunds, or during this call. One more lookup ends it.
            return withEntry(entry.unresolvedUntil(quietFrom(settings)));
        }
        return withEntry(
                entry.unresolved(now, refusal != null && refusal.isFinal() ? quietFrom(settings) : now, settings));
    }

    Refund succeeded(Result outcome) {
        return becoming(
                        entry.withLastError(null).settled(LedgerState.Status.SUCCEEDED),
                        outcome,
                        Reminder.askedAt(outcome.at()),
                        allFailures())
                .withBounced(null);
    }

    Refund failed(Result outcome) {
        List<Failure> all = new ArrayList<>(allFailures());
        all.add(failureOf(outcome));
        return becoming(
                entry.settled(LedgerState.Status.FAILED),
                outcome,
                null,
                all.subList(Math.max(0, all.size() - MAX_FAILURES), all.size()));
    }

    Refund withdrawn(long balance, Instant now) {
        Result failure = requireNonNull(result, "result");
        return becoming(
                entry.overruled().settled(LedgerState.Status.WITHDRAWN),
                new Result(failure.amount(), failure.taxFreeAmount(), balance, failure.failureCode(), false, now),
                Reminder.askedAt(now),
                allFailures());
    }

    Refund retried(@Nullable RefundPart newPart, Instant now) {
        Calls afresh =
                underNewKey().calls.with(b -> b.retries(calls.retries() + 1).refusal(null));
        return becoming(entry.reopened(now), null, null, allFailures())
                .with(b -> b.part(newPart).calls(afresh));
    }

    public Refund countingRetry() {
        return withCalls(calls.withRetries(calls.retries() + 1));
    }

    Refund remindingAt(@Nullable Reminder next) {
        return becoming(entry, result, next, allFailures());
    }

    /** Oldest first. A row of format 1 knows only the failure that it stands in. */
    public List<Failure> allFailures() {
        if (failures != null) {
            return failures;
        }
        return result != null && result.failureCode() != null ? List.of(failureOf(result)) : List.of();
    }

    /** A margin after the last call that was recorded, or that a dead claim may have made. */
    Instant quietFrom(Settings settings) {
        return Objects.requireNonNullElse(entry.lastCallAt(), entry.since()).plus(settings.margin());
    }

    /** Only what an operator asked for can be given up. {@code full} and an orphan's refund are owed. */
    public boolean isWithdrawable() {
        return entry.status() == LedgerState.Status.FAILED && part != null && bounced == null;
    }

    public boolean isOrphan() {
        return origin == RefundOrigin.ORPHAN;
    }

    public boolean hasSucceeded() {
        return entry.status() == LedgerState.Status.SUCCEEDED;
    }

    /** Whether nothing more is owed for it. */
    public boolean hasEnded() {
        return hasSucceeded() || entry.status() == LedgerState.Status.WITHDRAWN;
    }

    public String idempotencyKey() {
        return "refund-" + orderId + "-" + refundId + "-" + calls.keyNumber();
    }

    /** Only a settled refund has one: an unknown outcome is never announced. */
    PaymentRefunded announcement(@Nullable Long overpaid) {
        Result outcome = requireNonNull(result, "result");
        PaymentRefunded.Status status = switch (entry.status()) {
            case SUCCEEDED -> PaymentRefunded.Status.SUCCEEDED;
            case WITHDRAWN -> PaymentRefunded.Status.WITHDRAWN;
            default -> PaymentRefunded.Status.FAILED;
        };
        return new PaymentRefunded(
                orderId,
                refundId,
                origin,
                status,
                outcome.failureCode(),
                charge.inWon(outcome.amount()),
                charge.inWon(outcome.taxFreeAmount()),
                charge.inWon(outcome.balance()),
                overpaid);
    }

    public static Key keyOf(String orderId, String refundId) {
        return PaymentKeys.of(orderId, PREFIX + refundId);
    }

    public static List<Refund> allOf(Rows rows, String orderId) {
        return rows.all(TYPE, rangeOf(orderId));
    }

    static Range rangeOf(String orderId) {
        return PaymentKeys.rowsOf(orderId).startingWith(PREFIX);
    }

    @Override
    public Key key() {
        return keyOf(orderId, refundId);
    }

    @Override
    public long generation() {
        return entry.generation();
    }

    @Override
    public @Nullable Due due() {
        if (reminder != null) {
            return new Due(ANNOUNCE, reminder.at());
        }
        return entry.nextAt() == null
                ? null
                : new Due(entry.status() == LedgerState.Status.REQUESTED ? DISPATCH : LEDGER, entry.nextAt());
    }

    @Override
    public Work work() {
        return queued == null ? entry.work(LEDGER) : new Work(LEDGER, QUEUED, entry.since());
    }

    private Refund becoming(LedgerState next, @Nullable Result outcome, @Nullable Reminder timer, List<Failure> all) {
        return with(
                b -> b.entry(next).result(outcome).reminder(timer).queued(null).failures(all.isEmpty() ? null : all));
    }

    private Failure failureOf(Result outcome) {
        return new Failure(outcome.at(), requireNonNull(outcome.failureCode()), calls.retries());
    }
}
