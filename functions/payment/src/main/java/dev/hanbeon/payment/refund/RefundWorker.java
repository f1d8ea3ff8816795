package dev.hanbeon.payment.refund;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.toss.ErrorClass;
import dev.hanbeon.payment.toss.TossClient;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Carries one refund from its claim as far as time allows: the dispatcher for a {@code REQUESTED} row, the reconciler
 * for one that is adrift. Toss is called only between commits, and after any earlier call it is looked up first.
 *
 * <p>Each step returns the claim if the worker is to go on.
 */
public final class RefundWorker {
    private final Ports ports;
    private final TossClient toss;
    private final Pacing pacing;
    private final String orderId;
    private final String refundId;
    /** The latest that Toss has said of the charge. */
    private @Nullable GatewayAnswer lastWord;

    private RefundWorker(Ports ports, String orderId, String refundId) {
        this.ports = ports;
        this.toss = new TossClient(ports);
        this.pacing = new Pacing(ports, toss);
        this.orderId = orderId;
        this.refundId = refundId;
    }

    public static void onRequested(Ports ports, RefundRequested request) {
        new RefundWorker(ports, request.orderId(), request.refundId())
                .run((entry, now) -> entry.status() == LedgerState.Status.REQUESTED);
    }

    /** The net under {@link #onRequested}. */
    public static void onDispatchDue(Ports ports, Key key) {
        ports.rows()
                .get(Refund.TYPE, key)
                .ifPresent(refund -> onRequested(ports, new RefundRequested(refund.orderId(), refund.refundId())));
    }

    public static void onReconcileDue(Ports ports, Key key) {
        ports.rows()
                .get(Refund.TYPE, key)
                .ifPresent(refund -> new RefundWorker(ports, refund.orderId(), refund.refundId())
                        .run((entry, now) -> entry.isAdrift(now) && entry.isDue(now)));
    }

    /**
     * Reconciles without waiting for the timer, also when the row has been handed to an operator. Returns what Toss
     * said of the charge, or nothing if the refund was not adrift.
     */
    public static Optional<GatewayAnswer> lookUpNow(Ports ports, String orderId, String refundId) {
        RefundWorker worker = new RefundWorker(ports, orderId, refundId);
        worker.run(LedgerState::isAdrift);
        return Optional.ofNullable(worker.lastWord);
    }

    private void run(BiPredicate<LedgerState, Instant> claimable) {
        if (!toss.hasTime()) {
            return;
        }
        String token = ports.ids().next();
        Optional<Claim> claim = ports.transact(tx -> claim(tx, token, claimable));
        if (claim.isPresent() && claim.get().needsLookup()) {
            Claim held = claim.get();
            claim = lookUp(held, held.refund().withoutSilence(), true);
        }
        for (int tries = 1; claim.isPresent(); tries++) {
            claim = cancel(claim.get());
            if (claim.isPresent()) {
                Refund called = claim.get().refund();
                claim = lookUp(claim.get(), called, pacing.pauseBefore(tries + 1, called.calls()));
            }
        }
    }

    private Optional<Claim> claim(Tx tx, String token, BiPredicate<LedgerState, Instant> claimable) {
        RefundLedger ledger = new RefundLedger(tx, orderId);
        Refund refund = ledger.find(refundId).orElse(null);
        if (refund != null && refund.entry().isHeldBy(token)) {
            return stillOpen(ledger, false);
        }
        if (refund == null || !claimable.test(refund.entry(), tx.now())) {
            return Optional.empty();
        }
        if (!ledger.payment().refunds().isNext(refundId)) {
            tx.put(refund.with(refund.entry().postponed(tx.now())));
            return Optional.empty();
        }
        // Of several dispatchers and reconcilers, or one of them and an operator, one writes this version of the row.
        Refund claimed = refund.with(refund.entry().claimed(token, tx.now(), tx.settings()));
        tx.put(claimed);
        tx.guard(Payment.keyOf(orderId));
        Claim claim = Claim.of(ledger.payment(), claimed, refund.entry().status() == LedgerState.Status.REQUESTED);
        return claim.needsLookup() ? Optional.of(claim) : readyToCancel(ledger, claim);
    }

    private Optional<Claim> cancel(Claim claim) {
        pacing.keepDistance(claim);
        if (!toss.hasTime()) {
            return whileHeld(claim, this::release);
        }
        Refund sent = claim.refund();
        GatewayAnswer answer =
                toss.cancel(sent.charge().paymentKey(), sent.cancelReason(), claim.portion(), sent.idempotencyKey());
        if (answer instanceof GatewayAnswer.Shown) {
            lastWord = answer;
        }
        Refund called = sent.called(
                answer, answer instanceof GatewayAnswer.Refused refused ? RefundRefusal.of(refused, claim) : null, ports.now());
        ports.log().info("Asked Toss for refund " + refundId + ": " + answer.code(), orderId);
        return whileHeld(claim, (tx, unused) -> recordCall(tx, sent, called, answer));
    }

    private Optional<Claim> recordCall(Tx tx, Refund sent, Refund called, GatewayAnswer answer) {
        RefundLedger ledger = new RefundLedger(tx, orderId);
        tx.put(called);
        if (answer instanceof GatewayAnswer.Refused refused && refused.is(ErrorClass.DECLINED)) {
            ledger.fail(called, refused.code());
            if (sent.entry().lastCallAt() != null) {
                // The refusal says nothing of an earlier call, which may yet take effect.
                Recheck.request(tx, orderId, sent.charge().attempt(), called.quietFrom(tx.settings()));
            }
        }
        called.charge()
                .shownIn(orderId, answer)
                .ifPresent(shown -> new ShownRefunds(tx, ledger).holding(called).absorb(called.charge(), shown));
        return stillOpen(ledger, false);
    }

    /** @param ifShown the refund as it stands if Toss shows its charge */
    private Optional<Claim> lookUp(Claim claim, Refund ifShown, boolean wantsToCancel) {
        if (!toss.hasTime()) {
            return whileHeld(claim, this::release);
        }
        Instant sentAt = ports.now();
        GatewayAnswer answer = toss.lookUp(ifShown.charge().paymentKey());
        lastWord = answer;
        Optional<GatewayPayment> shown = ifShown.charge().shownIn(orderId, answer);
        if (shown.isEmpty()) {
            return whileHeld(claim, (tx, refund) -> release(tx, refund.notShown(answer)));
        }
        return whileHeld(claim, (tx, unused) -> {
            RefundLedger ledger = new RefundLedger(tx, orderId);
            tx.put(ifShown);
            boolean complete = new ShownRefunds(tx, ledger).holding(ifShown).absorb(ifShown.charge(), shown.get());
            return stillOpen(ledger, claim.freshKey()).flatMap(open -> {
                if (!complete) {
                    // What is under way at Toss explains a refusal, and may end either way.
                    return release(tx, ifShown.withoutRefusal());
                }
                return wantsToCancel ? moveOn(tx, open, sentAt) : release(tx, ifShown);
            });
        });
    }

    private Optional<Claim> moveOn(Tx tx, Claim claim, Instant lookedUpAt) {
        RefundLedger ledger = new RefundLedger(tx, orderId);
        Refund refund = claim.refund();
        return switch (NextMove.of(refund, claim.portion(), lookedUpAt, tx.settings())) {
            case WAIT -> release(tx, refund);
            case GIVE_UP -> {
                ledger.fail(refund, requireNonNull(refund.calls().refusal()).code());
                yield Optional.empty();
            }
            case SEND -> {
                if (!refund.calls().keyAnswered()) {
                    yield readyToCancel(ledger, claim);
                }
                tx.put(refund.underNewKey());
                yield readyToCancel(ledger, Claim.of(ledger.payment(), refund.underNewKey(), true));
            }
        };
    }

    /** Checks the refund against the real balance, which other refunds may have lowered since it was accepted. */
    private Optional<Claim> readyToCancel(RefundLedger ledger, Claim claim) {
        Refund refund = claim.refund();
        long owed = ledger.owed(refund).amount();
        if (owed == 0) {
            ledger.succeed(refund, RefundPart.NONE, false);
        } else if (refund.part() != null && owed < refund.part().amount()) {
            ledger.fail(refund, RefundLedger.EXCEEDS_BALANCE);
        } else if (!claim.allowed()) {
            ledger.fail(refund, RefundLedger.WHOLE_ONLY);
        }
        return stillOpen(ledger, claim.freshKey());
    }

    /** Runs a decision only while this worker's generation stands. The commit is conditional on the row that showed so. */
    private Optional<Claim> whileHeld(Claim claim, BiFunction<Tx, Refund, Optional<Claim>> decision) {
        return ports.transact(tx -> {
            Refund refund = new RefundLedger(tx, orderId).find(refundId).orElseThrow();
            if (refund.entry().isHeldAt(claim.refund().generation())) {
                tx.guard(refund.key());
                return decision.apply(tx, refund);
            }
            if (refund.generation() != claim.refund().generation()) {
                // A late worker records nothing, but its call may have moved money: Toss is asked again.
                Recheck.request(
                        tx,
                        orderId,
                        refund.charge().attempt(),
                        tx.now().plus(tx.settings().margin()));
            }
            return Optional.empty();
        });
    }

    private Optional<Claim> release(Tx tx, Refund refund) {
        tx.put(refund.released(tx.now(), tx.settings()));
        return Optional.empty();
    }

    private Optional<Claim> stillOpen(RefundLedger ledger, boolean freshKey) {
        return ledger.find(refundId)
                .filter(refund -> !refund.entry().isSettled())
                .map(refund -> Claim.of(ledger.payment(), refund, freshKey));
    }
}
