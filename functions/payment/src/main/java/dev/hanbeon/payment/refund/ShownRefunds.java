package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.Orphan;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records the cancels that Toss lists for a charge, each once, whether we made them or someone did in Toss's console. */
public final class ShownRefunds {
    /** Each takes up to four of a commit's 100 writes. A recheck records the rest. */
    private static final int MAX_PER_COMMIT = 20;

    private final Tx tx;
    private final RefundLedger ledger;
    private final String orderId;
    private @Nullable Refund held;

    public ShownRefunds(Tx tx, RefundLedger ledger) {
        this.tx = tx;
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
        Optional<Refund> orphan = ledger.find(Orphan.refundId(charge.attempt()));
        noteTerms(charge, shown, orphan.isPresent());
        if (shown.refunded() >= charge.amount() && isCoveredByUnlisted(charge)) {
            return true;
        }
        List<GatewayPayment.Cancel> done =
                shown.cancels().stream().filter(GatewayPayment.Cancel::isDone).toList();
        Map<Key, MoneyEntry> known =
                tx.getAll(MoneyEntry.TYPE, done.stream().map(this::keyOf).toList());
        List<GatewayPayment.Cancel> unseen = done.stream()
                .filter(cancel -> !known.containsKey(keyOf(cancel)) && !wasVouchedFor(cancel, orphan))
                .toList();
        unseen = withUnlistedCut(unseen, shown.refunded() - bookedThroughToss(orphan));
        List<GatewayPayment.Cancel> fresh = orphan.isPresent() ? unseen : notCountedYet(unseen, shown);
        for (GatewayPayment.Cancel cancel : fresh.subList(0, Math.min(fresh.size(), MAX_PER_COMMIT))) {
            TransactionDetails trace = TransactionDetails.ofCancel(shown, cancel, tx.now());
            RefundPart paid = new RefundPart(cancel.amount(), taxFreeOf(cancel, orphan));
            notePaidTwice(cancel, orphan);
            if (orphan.isPresent()) {
                ledger.book(orphan.get(), paid, trace);
            } else {
                ledger.pay(refundOf(charge, cancel), paid, trace, false);
            }
        }
        boolean emptied = shown.refunded() >= charge.amount();
        orphan.filter(refund -> emptied && !refund.hasSucceeded())
                .ifPresent(refund -> ledger.succeed(
                        take(refund),
                        new RefundPart(charge.amount(), ledger.payment().taxFreeCharged(charge.attempt())),
                        false));
        boolean complete = fresh.size() <= MAX_PER_COMMIT && !shown.hasUnfinishedCancel();
        if (!complete) {
            Recheck.request(tx, orderId, charge.attempt(), tx.now());
        }
        return complete;
    }

    /** Whether Toss shows this refund's own cancel, or holds nothing more of its charge. */
    public static boolean showsPaid(Tx tx, Refund refund, GatewayPayment shown) {
        List<Key> keys = shown.cancels().stream()
                .filter(GatewayPayment.Cancel::isDone)
                .map(cancel -> MoneyEntry.keyOfCancel(refund.orderId(), cancel.transactionKey()))
                .toList();
        return shown.refunded() >= refund.charge().amount()
                || tx.getAll(MoneyEntry.TYPE, keys).values().stream()
                        .anyMatch(entry -> refund.refundId().equals(entry.refundId()));
    }

    /** The buyer's browser chose the tax-free part and the method, and Toss judges each cancel by them. */
    private void noteTerms(Charge charge, GatewayPayment shown, boolean orphan) {
        Long taxFree = shown.taxFreeAmount();
        if (taxFree != null && taxFree != ledger.payment().taxFreeCharged(charge.attempt())) {
            ledger.note(notes -> notes.withTaxFree(charge.attempt(), taxFree));
            // A charge that was booked without Toss's figure is corrected by a recheck.
            tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfCharge(orderId, charge.attempt()))
                    .filter(booked -> !orphan && booked.taxFreeAmount() != taxFree)
                    .ifPresent(booked -> Recheck.request(tx, orderId, charge.attempt(), tx.now()));
        }
        if (!orphan) {
            ledger.note(notes -> notes.withWholeOnly(!shown.partialCancelable()));
        }
    }

    /** After a payout, a cancel that no refund of ours was waiting for may be the same money, and one past the balance is. */
    private void notePaidTwice(GatewayPayment.Cancel cancel, Optional<Refund> orphan) {
        Payment payment = ledger.payment();
        long twice;
        if (orphan.isPresent()) {
            twice = cancel.amount() - ledger.owed(orphan.get()).amount();
        } else {
            boolean awaited =
                    named(cancel).filter(refund -> !refund.hasSucceeded()).isPresent();
            twice = Math.min(payment.refunds().paidAnotherWay(), cancel.amount() - (awaited ? payment.balance() : 0));
        }
        if (twice > 0) {
            ledger.note(notes -> notes.withPaidTwice(cancel.transactionKey(), twice));
        }
    }

    /** What Toss does not list includes the cancels that it listed earlier, and those are recorded already. */
    private static List<GatewayPayment.Cancel> withUnlistedCut(List<GatewayPayment.Cancel> unseen, long unrecorded) {
        List<GatewayPayment.Cancel> cancels = new ArrayList<>(unseen);
        if (cancels.removeIf(cancel -> cancel.transactionKey().equals(GatewayPayment.UNLISTED))) {
            long rest = unrecorded
                    - cancels.stream().mapToLong(GatewayPayment.Cancel::amount).sum();
            if (rest > 0) {
                cancels.add(GatewayPayment.Cancel.unlisted(rest));
            }
        }
        return cancels;
    }

    private long bookedThroughToss(Optional<Refund> orphan) {
        ChargeRefunds totals = ledger.payment().refunds();
        return orphan.map(Refund::refundId)
                .map(refundId -> totals.ofOrphan(refundId).amount()
                        - tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfPayout(orderId, refundId))
                                .map(MoneyEntry::amount)
                                .orElse(0L))
                .orElseGet(totals::throughToss);
    }

    /** The whole charge is recorded as gone back, so a list that is complete only now adds nothing. */
    private boolean isCoveredByUnlisted(Charge charge) {
        return tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfCancel(orderId, GatewayPayment.UNLISTED))
                .filter(entry -> entry.attempt() == charge.attempt())
                .isPresent();
    }

    /** A cancel that Toss does not list emptied the charge, so it took all the tax-free money that was left. */
    private long taxFreeOf(GatewayPayment.Cancel cancel, Optional<Refund> orphan) {
        if (!cancel.transactionKey().equals(GatewayPayment.UNLISTED)) {
            return cancel.taxFreeAmount();
        }
        return Math.min(
                cancel.amount(),
                orphan.map(refund -> ledger.owed(refund).taxFreeAmount()).orElseGet(ledger::taxFreeLeft));
    }

    /** Our own refund if the cancel names one, else {@code full} if it empties the charge, else a row of its own. */
    private Refund refundOf(Charge charge, GatewayPayment.Cancel cancel) {
        boolean empties = cancel.amount() >= ledger.payment().balance();
        Optional<Refund> named = named(cancel)
                .filter(refund -> !refund.hasSucceeded() && refund.charge().equals(charge));
        // Full stays open while a balance does, as when an unfinished cancel that Toss had left out of it was aborted.
        if (named.isPresent() && (named.get().part() != null || empties)) {
            return take(named.get());
        }
        if (ledger.payment().status() == Payment.Status.APPROVED && empties) {
            return ledger.takeFull(RefundOrigin.CONSOLE);
        }
        String prefix = named.isPresent() ? "part-" : "console-";
        return Refund.requested(
                orderId,
                prefix + Keys.digest(cancel.transactionKey()).substring(0, 12),
                named.map(Refund::origin).orElse(RefundOrigin.CONSOLE),
                charge,
                new RefundPart(cancel.amount(), cancel.taxFreeAmount()),
                tx.now());
    }

    /**
     * An operator may have vouched for a console cancel under a mistyped key, or for several as one sum. So a cancel
     * that names no refund counts only as far as Toss lists more than the ledger holds.
     */
    private List<GatewayPayment.Cancel> notCountedYet(List<GatewayPayment.Cancel> unseen, GatewayPayment shown) {
        long ours = unseen.stream()
                .filter(cancel -> named(cancel).isPresent())
                .mapToLong(GatewayPayment.Cancel::amount)
                .sum();
        long room = shown.refunded() - ledger.payment().refunds().throughToss() - ours;
        List<GatewayPayment.Cancel> fresh = new ArrayList<>();
        for (GatewayPayment.Cancel cancel : unseen) {
            if (named(cancel).isPresent()) {
                fresh.add(cancel);
            } else if (cancel.amount() <= room) {
                fresh.add(cancel);
                room -= cancel.amount();
            }
        }
        return fresh;
    }

    /** An operator has recorded this cancel of ours already, though perhaps under a mistyped key. */
    private boolean wasVouchedFor(GatewayPayment.Cancel cancel, Optional<Refund> orphan) {
        return orphan.or(() -> named(cancel))
                .map(Refund::result)
                .filter(Refund.Result::vouched)
                .isPresent();
    }

    private Optional<Refund> named(GatewayPayment.Cancel cancel) {
        return Refund.idIn(cancel.reason()).flatMap(ledger::find);
    }

    private Refund take(Refund refund) {
        return held != null && held.refundId().equals(refund.refundId())
                ? refund
                : refund.with(refund.entry().overruled());
    }

    private Key keyOf(GatewayPayment.Cancel cancel) {
        return MoneyEntry.keyOfCancel(orderId, cancel.transactionKey());
    }
}
