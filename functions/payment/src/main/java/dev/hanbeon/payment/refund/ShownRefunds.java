package dev.hanbeon.payment.refund;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.PartialRefundId;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.RefundsByBank;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records the refunds that Toss lists for a charge, each once, whether we made them or someone did in Toss's console. */
public final class ShownRefunds {
    /** Each takes up to four of a commit's 100 writes. A recheck records the rest. */
    static final int MAX_PER_COMMIT = 20;

    private final Tx tx;
    private final RefundLedger ledger;
    private final String orderId;
    private @Nullable Refund held;

    public ShownRefunds(RefundLedger ledger) {
        this.tx = ledger.tx();
        this.ledger = ledger;
        this.orderId = ledger.payment().orderId();
    }

    /** For the worker that holds this refund's claim. Anyone else who settles a refund overrules its holder. */
    ShownRefunds holding(Refund refund) {
        held = refund;
        return this;
    }

    /** Returns whether the ledger now reflects all that {@code shown} lists, and nothing is still under way at Toss. */
    public boolean absorb(Charge charge, GatewayPayment shown) {
        Optional<Refund> orphan = ledger.find(ChargeRefunds.orphanId(charge.attempt()));
        noteTerms(charge, shown, orphan.isPresent());
        RefundsByBank byBank = shown.refundsByBank();
        if (byBank != null) {
            new RefundWaits(ledger).noteVirtualAccount(charge.attempt(), shown);
            return recheckingUnless(new TransferLedger(ledger, this, charge).absorb(shown, byBank.progress()), charge);
        }
        if (shown.refunded() >= charge.amount() && isCoveredByUnlisted(charge)) {
            return true;
        }
        List<GatewayRefund> done = shown.finishedRefunds();
        Map<Key, MoneyEntry> known =
                tx.getAll(MoneyEntry.TYPE, done.stream().map(this::keyOf).toList());
        List<GatewayRefund> unseen = done.stream()
                .filter(made -> (made.isUnlisted() || !known.containsKey(keyOf(made))) && !wasVouchedFor(made, orphan))
                .toList();
        unseen = withUnlistedCut(charge, unseen, shown.refunded() - bookedThroughToss(orphan));
        List<GatewayRefund> fresh = orphan.isPresent() ? unseen : notCountedYet(unseen, shown);
        for (GatewayRefund made : fresh.subList(0, Math.min(fresh.size(), MAX_PER_COMMIT))) {
            TransactionDetails details = TransactionDetails.ofRefund(shown, made, tx.now());
            RefundPart paid = new RefundPart(made.amount(), taxFreeOf(made, orphan));
            notePaidTwice(made, orphan);
            if (orphan.isPresent()) {
                ledger.book(orphan.get(), paid, details);
            } else {
                ledger.pay(refundOf(charge, made), paid, details, false);
            }
        }
        boolean emptied = shown.refunded() >= charge.amount();
        orphan.filter(refund -> emptied && !refund.hasSucceeded())
                .ifPresent(refund -> ledger.succeed(
                        take(refund),
                        new RefundPart(charge.amount(), ledger.payment().taxFreeCharged(charge.attempt())),
                        false));
        return recheckingUnless(fresh.size() <= MAX_PER_COMMIT && !shown.hasPendingRefund(), charge);
    }

    /** For a lookup made during this claim. It writes nothing unless Toss shows a refund of that name that is not booked. */
    public void settleEarly(Refund claimed, GatewayPayment shown) {
        boolean stillHeld = ledger.find(claimed.refundId())
                .filter(refund -> refund.entry().isHeldAt(claimed.generation()))
                .isPresent();
        if (stillHeld
                && shown.finishedRefunds().stream()
                        .anyMatch(made -> claimed.refundId().equals(made.refundId())
                                && tx.get(MoneyEntry.TYPE, keyOf(made)).isEmpty())) {
            absorb(claimed.charge(), shown);
        }
    }

    private boolean recheckingUnless(boolean complete, Charge charge) {
        if (!complete) {
            Rechecks.request(tx, orderId, charge.attempt(), tx.now());
        }
        return complete;
    }

    /** Whether Toss shows this very refund, or holds nothing more of its charge. */
    public static boolean showsPaid(Tx tx, Refund refund, GatewayPayment shown) {
        if (shown.refundsByBank() != null && !refund.hasSucceeded()) {
            return false;
        }
        List<Key> keys = shown.finishedRefunds().stream()
                .map(made -> MoneyEntry.keyOfRefund(refund.orderId(), made.transactionKey()))
                .toList();
        return shown.refunded() >= refund.charge().amount()
                || tx.getAll(MoneyEntry.TYPE, keys).values().stream()
                        .anyMatch(entry -> refund.refundId().equals(entry.refundId()));
    }

    /** The buyer's browser chose the tax-free part and the method, and Toss judges each refund by them. */
    private void noteTerms(Charge charge, GatewayPayment shown, boolean orphan) {
        Long taxFree = shown.taxFreeAmount();
        if (taxFree != null && taxFree != ledger.payment().taxFreeCharged(charge.attempt())) {
            ledger.note(notes -> notes.withTaxFree(charge.attempt(), taxFree));
            // A charge that was booked without Toss's figure is corrected by a recheck.
            MoneyEntry.findCharge(tx, orderId, charge.attempt())
                    .filter(booked -> shown.isInWon() && booked.taxFreeAmount() != taxFree)
                    .ifPresent(booked -> Rechecks.request(tx, orderId, charge.attempt(), tx.now()));
        }
        if (!orphan) {
            ledger.note(notes -> notes.withLimitsOf(shown));
        }
    }

    /**
     * Once money has been paid another way, a refund at Toss may be the same money if none of ours was waiting for it.
     * Whatever goes past the balance certainly is.
     */
    void notePaidTwice(GatewayRefund made, Optional<Refund> orphan) {
        Payment payment = ledger.payment();
        long twice;
        if (orphan.isPresent()) {
            twice = made.amount() - ledger.owed(orphan.get()).amount();
        } else {
            boolean awaited =
                    named(made).filter(refund -> !refund.hasSucceeded()).isPresent();
            twice = Math.min(payment.refunds().paidAnotherWay(), made.amount() - (awaited ? payment.balance() : 0));
        }
        if (twice > 0) {
            ledger.note(notes -> notes.withPaidTwice(made.transactionKey(), twice));
        }
    }

    /** What Toss does not list includes the refunds that it listed earlier, and those are recorded already. */
    private List<GatewayRefund> withUnlistedCut(Charge charge, List<GatewayRefund> unseen, long unrecorded) {
        List<GatewayRefund> refunds = new ArrayList<>(unseen);
        if (refunds.removeIf(GatewayRefund::isUnlisted)) {
            long rest = unrecorded - GatewayRefund.sum(refunds);
            if (rest > 0) {
                refunds.add(GatewayRefund.unlisted(MoneyEntry.unlistedKey(tx, orderId, charge.attempt()), rest));
            }
        }
        return refunds;
    }

    long bookedThroughToss(Optional<Refund> orphan) {
        ChargeRefunds totals = ledger.payment().refunds();
        return orphan.map(Refund::refundId)
                .map(refundId -> totals.ofOrphan(refundId).amount()
                        - tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfPaidAnotherWay(orderId, refundId))
                                .map(MoneyEntry::amount)
                                .orElse(0L))
                .orElseGet(totals::throughToss);
    }

    /** The whole charge is recorded as gone back, so a list that is complete only now adds nothing. */
    private boolean isCoveredByUnlisted(Charge charge) {
        String key = MoneyEntry.unlistedKey(tx, orderId, charge.attempt());
        return tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfRefund(orderId, key)).isPresent();
    }

    /**
     * A refund that empties the charge takes all the tax-free money that was left, also if Toss does not list it, or
     * shows the 0 that stands for a figure which the request left out.
     */
    private long taxFreeOf(GatewayRefund made, Optional<Refund> orphan) {
        RefundPart left = orphan.map(ledger::owed)
                .orElseGet(() -> new RefundPart(ledger.payment().balance(), ledger.taxFreeLeft()));
        boolean takesTheRest = made.isUnlisted() || (made.taxFreeAmount() == 0 && made.amount() == left.amount());
        return takesTheRest ? Math.min(made.amount(), left.taxFreeAmount()) : made.taxFreeAmount();
    }

    /** Our own refund if the shown one names it, else {@code full} if it empties the charge, else a row of its own. */
    private Refund refundOf(Charge charge, GatewayRefund made) {
        boolean empties = made.amount() >= ledger.payment().balance();
        Optional<Refund> named = named(made)
                .filter(refund -> !refund.hasSucceeded() && refund.charge().equals(charge));
        // Full stays open while a balance does, as when an unfinished refund that Toss had left out of it was aborted.
        if (named.isPresent() && (named.get().part() != null || empties)) {
            return take(named.get());
        }
        if (ledger.payment().status() == Payment.Status.APPROVED && empties && !isForgottenPart(made)) {
            return ledger.takeFull(
                    PaymentRefunded.FULL.equals(made.refundId()) ? RefundOrigin.PAYMENT : RefundOrigin.CONSOLE);
        }
        return rowOfItsOwn(charge, made, named);
    }

    Refund rowOfItsOwn(Charge charge, GatewayRefund made) {
        return rowOfItsOwn(charge, made, named(made));
    }

    private Refund rowOfItsOwn(Charge charge, GatewayRefund made, Optional<Refund> named) {
        RefundPart part = new RefundPart(made.amount(), made.taxFreeAmount());
        if (isForgottenPart(made)) {
            return Refund.requested(
                    orderId, requireNonNull(made.refundId()), RefundOrigin.OPERATOR, charge, part, tx.now());
        }
        String prefix = named.isPresent() ? "part-" : "console-";
        return Refund.requested(
                orderId,
                prefix + Keys.digest(made.transactionKey()).substring(0, 12),
                named.map(Refund::origin).orElse(RefundOrigin.CONSOLE),
                charge,
                part,
                tx.now());
    }

    /** A partial refund of ours that a restore has lost. Under any other id, Order's request would have it paid again. */
    private boolean isForgottenPart(GatewayRefund made) {
        return made.refundId() != null
                && PartialRefundId.isOne(made.refundId())
                && named(made).isEmpty()
                && RestoreMark.find(tx).isPresent();
    }

    /**
     * An operator may have vouched for a console refund under a mistyped key, or for several as one sum. So a refund
     * that names none of ours counts only as far as Toss lists more than the ledger holds.
     */
    private List<GatewayRefund> notCountedYet(List<GatewayRefund> unseen, GatewayPayment shown) {
        long ours = unseen.stream()
                .filter(made -> named(made).isPresent())
                .mapToLong(GatewayRefund::amount)
                .sum();
        long room = shown.refunded() - ledger.payment().refunds().throughToss() - ours;
        List<GatewayRefund> fresh = new ArrayList<>();
        for (GatewayRefund made : unseen) {
            if (named(made).isPresent()) {
                fresh.add(made);
            } else if (made.amount() <= room) {
                fresh.add(made);
                room -= made.amount();
            }
        }
        return fresh;
    }

    /** An operator has recorded this refund of ours already, though perhaps under a mistyped key. */
    boolean wasVouchedFor(GatewayRefund made, Optional<Refund> orphan) {
        return orphan.or(() -> named(made))
                .map(Refund::result)
                .filter(Refund.Result::vouched)
                .isPresent();
    }

    Optional<Refund> named(GatewayRefund made) {
        return Optional.ofNullable(made.refundId()).flatMap(ledger::find);
    }

    Refund take(Refund refund) {
        return held != null && held.refundId().equals(refund.refundId()) ? refund : refund.overruled();
    }

    private Key keyOf(GatewayRefund made) {
        return MoneyEntry.keyOfRefund(orderId, made.transactionKey());
    }
}
