package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.RefundsByBank;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.MoneySum;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.refund.Transfers.Transfer;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Follows the refunds of one deposit from Toss to the buyer's bank. A transfer gets its money entry when Toss accepts
 * it, since Toss lists and settles it from then on. It counts as refunded only once it has arrived.
 */
public final class TransferLedger {
    /** The bank turned it away, and Toss holds the money. */
    private static final String TRANSFER_FAILED = "TRANSFER_FAILED";

    /** The bank turned it away, and Toss has taken the cancel back. */
    private static final String TRANSFER_RETURNED = "TRANSFER_RETURNED";

    /** Each takes up to five of a commit's 100 writes. */
    private static final int MAX_PER_COMMIT = 12;

    private final Tx tx;
    private final RefundLedger ledger;
    private final RefundWaits waits;
    private final ShownRefunds shownRefunds;
    private final Charge charge;

    public TransferLedger(RefundLedger ledger, Charge charge) {
        this(ledger, new ShownRefunds(ledger), charge);
    }

    TransferLedger(RefundLedger ledger, ShownRefunds shownRefunds, Charge charge) {
        this.tx = ledger.tx();
        this.ledger = ledger;
        this.waits = new RefundWaits(ledger);
        this.shownRefunds = shownRefunds;
        this.charge = charge;
    }

    /** Records the transfers that are new, and returns whether none is left out. It ends none: the reply may be old. */
    boolean absorb(GatewayPayment shown, RefundsByBank.Progress progress) {
        if (leavesRefundsOut(shown)) {
            return false;
        }
        noteRecovered(shown);
        List<GatewayRefund> fresh = notFollowedYet(shown);
        boolean ended = progress == RefundsByBank.Progress.ARRIVED || progress == RefundsByBank.Progress.FAILED;
        if (!fresh.isEmpty() && !ended && orphan().filter(Refund::hasSucceeded).isPresent()) {
            // It was paid by hand, so no refund is left to follow this transfer. A recheck waits for its end.
            return false;
        }
        fresh.stream().limit(MAX_PER_COMMIT).forEach(made -> follow(shown, made));
        if (progress == RefundsByBank.Progress.UNDER_WAY && row().underWay().size() == 1 && listsAllOpen(shown)) {
            tx.put(row().withDoubtedUntil(null));
        }
        if (ended) {
            // A webhook may have brought this news, and the lookup that can act on it need not wait its turn.
            holdersOf(row().underWay().stream().limit(1).toList()).stream()
                    .filter(holder ->
                            holder.entry().nextAt() != null && !holder.entry().isDue(tx.now()))
                    .forEach(holder -> tx.put(holder.withEntry(holder.entry().withNextAt(tx.now()))));
        }
        return fresh.size() <= MAX_PER_COMMIT && !shown.hasPendingRefund();
    }

    /** Ends the transfers that a lookup shows as ended, if it was sent while they stood as they do now. */
    void conclude(Transfers whenAsked, GatewayPayment shown) {
        RefundsByBank byBank = shown.refundsByBank();
        if (byBank == null
                || leavesRefundsOut(shown)
                || !row().equals(whenAsked)
                || row().open().isEmpty()
                || !notFollowedYet(shown).isEmpty()) {
            return;
        }
        List<Transfer> returned = row().open().stream()
                .filter(one -> stateAtToss(one, shown).equals(Optional.of(GatewayRefund.State.FAILED)))
                .toList();
        if (!returned.isEmpty()) {
            returned.stream().limit(MAX_PER_COMMIT).forEach(this::takeBack);
            return;
        }
        // Where a deposit has one transfer that stands, Toss's word is about that one.
        boolean sole = shown.finishedRefunds().size() == 1 && listsAllOpen(shown);
        boolean believed = !row().isDoubted(tx.now());
        switch (byBank.progress()) {
            case ARRIVED -> {
                if (sole || (believed && listsAllOpen(shown))) {
                    List<Transfer> arrived = sole ? row().open() : row().underWay();
                    arrived.stream().limit(MAX_PER_COMMIT).forEach(this::arrive);
                }
            }
            case FAILED -> {
                if (believed && row().open().size() == 1 && !row().tangled() && listsAllOpen(shown)) {
                    holdersOf(row().underWay()).forEach(holder -> bounce(holder, TRANSFER_FAILED));
                } else if (believed) {
                    holdersOf(row().underWay()).forEach(holder -> tx.put(holder.handedOver()));
                }
            }
            case UNDER_WAY -> {
                if (row().underWay().isEmpty()) {
                    holdersOf(row().open()).forEach(this::followAgain);
                }
            }
            case UNTOLD -> {}
        }
    }

    /** The transfers for which this refund stands. */
    public List<Transfer> of(Refund refund) {
        return Transfers.find(tx, refund).map(row -> row.of(refund)).orElse(List.of());
    }

    public void arrive(Transfer transfer) {
        tx.put(row().without(transfer));
        GatewayRefund made = transfer.made();
        Refund holder = holderOf(transfer).overruled();
        RefundPart paid = new RefundPart(made.amount(), made.taxFreeAmount());
        TransactionDetails details =
                TransactionDetails.reported(transfer.key(), Objects.requireNonNullElse(made.at(), tx.now()));
        shownRefunds.notePaidTwice(made, Optional.of(holder).filter(Refund::isOrphan));
        if (ledger.payment().refunds().noted().paidTwice().containsKey(transfer.key())) {
            // Its day was compared while it was on its way, when that was not known.
            tx.put(row().runningAgain(KoreanDay.of(details.at()), tx.now()));
        }
        if (holder.isOrphan()) {
            ledger.book(holder, paid, details);
            if (ledger.owed(holder).amount() == 0) {
                long taxFree = ledger.payment().taxFreeCharged(charge.attempt());
                ledger.succeed(holder, new RefundPart(charge.amount(), taxFree), false);
            }
        } else {
            boolean endsIt =
                    holder.part() != null || made.amount() >= ledger.payment().balance();
            ledger.pay(
                    endsIt && !holder.hasSucceeded() ? holder : shownRefunds.rowOfItsOwn(charge, made),
                    paid,
                    details,
                    false);
        }
        if (!holderOf(transfer).entry().isSettled() && of(holder).isEmpty()) {
            waits.resume(holder);
        }
    }

    /** Only an operator can go on from here, since Toss has no balance from which to send it again. */
    public void bounce(Refund holder, String code) {
        List<Transfer> its = of(holder);
        its.forEach(one -> waits.refuseAccount(one.sentTo(), TRANSFER_FAILED));
        tx.put(row().marking(its, true));
        ledger.fail(holder.overruled().withBounced(true), code);
    }

    /** Toss is sending a refund again that had bounced. */
    public void followAgain(Refund holder) {
        tx.put(row().marking(of(holder), false).doubting(tx.now()));
        putInTransit(holder.overruled());
    }

    /** The entry that Toss's acceptance left stands for this money, so a payment by hand writes no second one. */
    public void paidByHand(Refund holder) {
        tx.put(row().withTangled(true));
        of(holder).forEach(this::arrive);
        Refund rest = ledger.find(holder.refundId()).orElseThrow();
        if (rest.entry().status() == LedgerState.Status.FAILED) {
            ledger.enqueue(rest);
            waits.resume(rest);
        }
    }

    /** The buyer has all that is owed without it, so the shop keeps what Toss has given back of a bounced transfer. */
    public void recovered(Refund holder) {
        tx.put(row().withTangled(true));
        List<Transfer> its = of(holder);
        its.forEach(this::strikeOut);
        if (!holder.isOrphan()) {
            // An operator can close the next refund before any lookup has been answered.
            long amount = GatewayRefund.sum(its.stream().map(Transfer::made).toList());
            ledger.note(notes -> notes.withRecovered(Objects.requireNonNullElse(notes.recovered(), 0L) + amount));
        }
        ledger.succeed(holder.overruled(), RefundPart.NONE, false);
    }

    /** For a refund that must end before its transfer has. A row of the transfer's own follows it from here. */
    void relieve(Refund holder) {
        for (Transfer transfer : of(holder)) {
            Refund heir = shownRefunds.rowOfItsOwn(charge, transfer.made());
            tx.put(entryOf(transfer).withRefundId(heir.refundId()));
            tx.put(row().without(transfer)
                    .plus(new Transfer(heir.refundId(), transfer.made(), transfer.sentTo(), transfer.bounced())));
            if (transfer.bounced()) {
                bounce(heir, TRANSFER_FAILED);
            } else {
                putInTransit(heir);
            }
        }
    }

    /** Each later refund names the balance that it expects at Toss, which lacks this money while Toss lists it. */
    private void noteRecovered(GatewayPayment shown) {
        if (orphan().isEmpty()) {
            long recovered = recoveredOf(shown.finishedRefunds());
            ledger.note(notes -> notes.withRecovered(recovered == 0 ? null : recovered));
        }
    }

    private long recoveredOf(List<GatewayRefund> listed) {
        Map<Key, MoneyEntry> known = entriesOf(listed);
        return GatewayRefund.sum(listed.stream()
                .filter(made -> Optional.ofNullable(known.get(entryKey(made)))
                        .filter(MoneyEntry::wasTakenBack)
                        .isPresent())
                .toList());
    }

    private Map<Key, MoneyEntry> entriesOf(List<GatewayRefund> listed) {
        return tx.getAll(MoneyEntry.TYPE, listed.stream().map(this::entryKey).toList());
    }

    /** An operator may have recorded one under a mistyped key, so no more is taken than Toss lists beyond our books. */
    private List<GatewayRefund> notFollowedYet(GatewayPayment shown) {
        Optional<Refund> orphan = orphan();
        List<GatewayRefund> listed = shown.finishedRefunds();
        Map<Key, MoneyEntry> known = entriesOf(listed);
        long room = GatewayRefund.sum(listed)
                - shownRefunds.bookedThroughToss(orphan)
                - recoveredOf(listed)
                - GatewayRefund.sum(row().open().stream()
                        .filter(one -> stateAtToss(one, shown).equals(Optional.of(GatewayRefund.State.DONE)))
                        .map(Transfer::made)
                        .toList());
        List<GatewayRefund> fresh = new ArrayList<>();
        for (GatewayRefund made : listed) {
            if (!known.containsKey(entryKey(made))
                    && !shownRefunds.wasVouchedFor(made, orphan)
                    && made.amount() <= room) {
                fresh.add(made);
                room -= made.amount();
            }
        }
        return fresh;
    }

    private void follow(GatewayPayment shown, GatewayRefund made) {
        Refund holder = orphan().or(() -> shownRefunds
                        .named(made)
                        .filter(ours -> ours.charge().equals(charge) && !ours.hasEnded() && of(ours).isEmpty()))
                .map(shownRefunds::take)
                .orElseGet(() -> shownRefunds.rowOfItsOwn(charge, made).withSurplus(isSurplus(made) ? true : null));
        RefundPart paid = new RefundPart(made.amount(), made.taxFreeAmount());
        TransactionDetails details = TransactionDetails.ofRefund(shown, made, tx.now());
        if (holder.hasSucceeded()) {
            // An orphan that was paid by hand. Nothing waits for this money, which the buyer gets a second time.
            shownRefunds.notePaidTwice(made, Optional.of(holder));
            ledger.book(holder, paid, details);
            return;
        }
        tx.put(ledger.entryOf(holder, paid, details).withTransit(MoneyEntry.Transit.UNDER_WAY));
        Transfers more = row().plus(
                        new Transfer(holder.refundId(), made, made.refundId() == null ? null : holder.sentTo(), false));
        tx.put(shown.refunds().size() > 1 ? more.doubting(tx.now()) : more);
        putInTransit(holder);
    }

    private boolean isSurplus(GatewayRefund made) {
        return shownRefunds.named(made).filter(Refund::hasEnded).isPresent();
    }

    /** Toss holds the money for the shop again, so the entry comes to nothing and the refund starts over. */
    private void takeBack(Transfer transfer) {
        strikeOut(transfer);
        waits.refuseAccount(transfer.sentTo(), TRANSFER_RETURNED);
        Refund holder = holderOf(transfer).overruled().withBounced(null);
        if (holder.hasEnded() || !of(holder).isEmpty()) {
            return;
        }
        if (!holder.isOrphan() && !holder.refundId().equals(transfer.made().refundId())) {
            // Whoever made it in Toss's console decides whether it is made again.
            ledger.fail(holder, TRANSFER_RETURNED);
            return;
        }
        ledger.enqueue(holder);
        if (ledger.payment().refunds().isNext(holder.refundId())) {
            waits.askForAccount(holder.withEntry(holder.entry().withLastError(TRANSFER_RETURNED)));
        } else {
            waits.queue(holder);
            waits.wakeNextBeside(holder);
        }
    }

    private void strikeOut(Transfer transfer) {
        MoneyEntry entry = entryOf(transfer);
        MoneySum.takeOut(tx, entry);
        tx.put(entry.with(b -> b.amount(0).taxFreeAmount(0).transit(MoneyEntry.Transit.RETURNED)));
        Transfers rest = row().without(transfer).runningAgain(entry.date(), tx.now());
        tx.put(rest.open().isEmpty() ? rest : rest.withTangled(true).doubting(tx.now()));
    }

    private void putInTransit(Refund holder) {
        ledger.enqueue(holder);
        waits.save(holder.inTransit(tx.now()));
    }

    private static boolean leavesRefundsOut(GatewayPayment shown) {
        return shown.refunds().stream().anyMatch(GatewayRefund::isUnlisted);
    }

    private boolean listsAllOpen(GatewayPayment shown) {
        return row().open().stream()
                .allMatch(one -> stateAtToss(one, shown).equals(Optional.of(GatewayRefund.State.DONE)));
    }

    private static Optional<GatewayRefund.State> stateAtToss(Transfer transfer, GatewayPayment shown) {
        return shown.refunds().stream()
                .filter(made -> made.transactionKey().equals(transfer.key()))
                .map(GatewayRefund::state)
                .findFirst();
    }

    /** They are read after the transfers, so the commit must not hold if one of those has ended in between. */
    private List<Refund> holdersOf(List<Transfer> transfers) {
        tx.guard(row().key());
        return transfers.stream()
                .map(this::holderOf)
                .distinct()
                .filter(holder -> !holder.hasEnded())
                .limit(MAX_PER_COMMIT)
                .toList();
    }

    private Refund holderOf(Transfer transfer) {
        return ledger.find(transfer.refundId()).orElseThrow();
    }

    private Optional<Refund> orphan() {
        return ledger.find(ChargeRefunds.orphanId(charge.attempt()));
    }

    private MoneyEntry entryOf(Transfer transfer) {
        return tx.get(MoneyEntry.TYPE, entryKey(transfer.made())).orElseThrow();
    }

    private Key entryKey(GatewayRefund made) {
        return MoneyEntry.keyOfRefund(ledger.orderId(), made.transactionKey());
    }

    private Transfers row() {
        return Transfers.find(tx, ledger.orderId(), charge.attempt()).orElseThrow();
    }
}
