package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.GatewayNotes;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.MoneySum;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.receipt.CashReceipts;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Tx;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Opens and settles an order's refunds inside one commit, and keeps the payment's totals in step. It never calls Toss. */
public record RefundLedger(Tx tx, String orderId) {

    /** The payment of an order that is known to have one. Read it before any refund, so that its version covers them. */
    public Payment payment() {
        return Payment.find(tx, orderId).orElseThrow();
    }

    public Optional<Refund> find(String refundId) {
        Payment.find(tx, orderId);
        return tx.get(Refund.TYPE, Refund.keyOf(orderId, refundId));
    }

    /** The three entrances. A request that meets a settled row is answered again, whatever the payment's status. */
    public void requestFull(RefundOrigin origin) {
        request(PaymentRefunded.FULL, origin, null);
    }

    public void request(String refundId, RefundOrigin origin, @Nullable RefundPart part) {
        Optional<Refund> existing = find(refundId);
        if (existing.isPresent()) {
            if (existing.get().entry().isSettled()) {
                announce(existing.get());
            } else {
                WaitNotice.repeat(tx, existing.get());
            }
        } else if (Payment.find(tx, orderId).filter(Payment::isCharged).isPresent()) {
            open(Refund.requested(
                    orderId, refundId, origin, payment().confirmed().charge(), part, tx.now()));
        }
    }

    /** A restored order counts no more than its charge as refunded, unless it is told that more has really gone back. */
    public void announce(Refund settled) {
        long overpaid = RestoreMark.find(tx).isPresent() ? payment().overpaid() : 0;
        tx.emit(settled.announcement(overpaid == 0 ? null : overpaid));
    }

    /** Of several entrances, one inserts this row. The others decide again and meet it. */
    public void open(Refund refund) {
        tx.put(refund);
        enqueue(refund);
        if (payment().refunds().isNext(refund.refundId())) {
            tx.emit(new RefundRequested(orderId, refund.refundId()));
        }
    }

    void enqueue(Refund refund) {
        update(totals -> totals.opening(refund.refundId()));
    }

    /** A retried refund asks for no more than is left. */
    public void retry(Refund failed) {
        open(failed.retried(failed.part() == null ? null : owed(failed), tx.now()));
    }

    public void withdraw(Refund failed) {
        settle(failed.withdrawn(payment().balance(), tx.now()));
    }

    /** Whether another refund of the same charge is open, so that the balance cannot be relied on. */
    public boolean hasOpenSibling(Refund refund) {
        return payment().refunds().nextBeside(refund.refundId()).isPresent()
                || new RefundWaits(this).hasOpenTransfer(refund);
    }

    /** Whether it has nothing to pay, because it is surplus or other refunds have emptied the order's charge. */
    public boolean isCovered(Refund refund) {
        return refund.surplus() != null || (!refund.isOrphan() && payment().status() == Payment.Status.REFUNDED);
    }

    /** A covered refund that has bounced still needs an operator, since Toss holds the shop's money for it. */
    boolean needsNothing(Refund refund) {
        return isCovered(refund) && refund.bounced() == null;
    }

    /**
     * Whether this refund's charge was booked as won and is in another currency, so that its orphan pays it back. Only
     * an operator can have booked it so, which raised the generation, so the usual refund is spared the read.
     */
    public boolean wasNotInWon(Refund refund) {
        Approval approval = payment().confirmed();
        return !refund.isOrphan()
                && approval.entry().generation() > 1
                && find(ChargeRefunds.orphanId(approval.charge().attempt())).isPresent();
    }

    /** What this refund would pay back now. */
    public RefundPart owed(Refund refund) {
        return owed(payment(), refund, Long.MAX_VALUE);
    }

    /** No more than {@code limit} of what this refund would pay back now. */
    public static RefundPart owed(Payment payment, Refund refund, long limit) {
        if (refund.surplus() != null) {
            return RefundPart.NONE;
        }
        if (refund.isOrphan()) {
            RefundPart paid = payment.refunds().ofOrphan(refund.refundId());
            long left = Math.min(limit, Math.max(0, refund.charge().amount() - paid.amount()));
            long taxFreeLeft =
                    Math.max(0, payment.taxFreeCharged(refund.charge().attempt()) - paid.taxFreeAmount());
            return new RefundPart(left, Math.min(taxFreeLeft, left));
        }
        long balance = payment.balance();
        long taxFreeLeft = taxFreeLeft(payment);
        RefundPart wanted = Objects.requireNonNullElse(refund.part(), new RefundPart(balance, taxFreeLeft));
        long amount = Math.min(limit, Math.min(wanted.amount(), balance));
        // Toss refuses a refund that would leave more tax-free money than money.
        long taxFree = Math.max(Math.min(wanted.taxFreeAmount(), taxFreeLeft), taxFreeLeft - (balance - amount));
        return new RefundPart(amount, Math.min(taxFree, amount));
    }

    long taxFreeLeft() {
        return taxFreeLeft(payment());
    }

    private static long taxFreeLeft(Payment payment) {
        long charged = payment.taxFreeCharged(payment.confirmed().charge().attempt());
        return Math.max(0, charged - payment.refunds().refundedTaxFree());
    }

    /** Settles a refund that paid {@code paid}, and writes its money entry. */
    public void pay(Refund refund, RefundPart paid, TransactionDetails details, boolean vouched) {
        if (paid.amount() > 0) {
            book(refund, paid, details);
        }
        succeed(refund, paid, vouched);
        if (payment().status() == Payment.Status.REFUNDED && !refund.isOrphan()) {
            settleFull(refund.origin());
        }
    }

    /**
     * Ends a refund of a charge whose entry counts as no won, and so needs no entry to offset it. A part pays nothing,
     * and {@code full} leaves no balance.
     */
    public void strikeOff(Refund refund) {
        RefundPart rest = refund.part() == null ? owed(refund) : RefundPart.NONE;
        update(totals -> totals.plus(rest, true));
        succeed(refund, rest, false);
    }

    MoneyEntry entryOf(Refund refund, RefundPart paid, TransactionDetails details) {
        return MoneyEntry.refund(
                        orderId,
                        refund.charge(),
                        refund.refundId(),
                        paid.amount(),
                        paid.taxFreeAmount(),
                        details,
                        tx.now())
                .withOrphan(refund.isOrphan());
    }

    /** Writes a money entry, and counts it against its charge. */
    void book(Refund refund, RefundPart paid, TransactionDetails details) {
        MoneyEntry entry = entryOf(refund, paid, details);
        // A transfer has had its entry since Toss accepted it.
        tx.put(tx.get(MoneyEntry.TYPE, entry.key())
                .filter(sent -> sent.transit() != null)
                .map(sent -> sent.withRefundId(refund.refundId()).withTransit(null))
                .orElse(entry));
        update(totals -> totals.plus(entry));
        if (!entry.wasPaidAnotherWay()) {
            note(notes -> notes.withLastCancelAt(tx.now()));
        } else if (!entry.orphan()) {
            CashReceipts.paidAnotherWay(tx, payment(), entry.amount());
        }
    }

    /**
     * Corrects the cancels that an operator recorded in won, where Toss shows their charge in another currency. One
     * whose key Toss does not list counts as nothing, since the real one is booked under its own key.
     */
    public void correctCurrency(Rows rows, int attempt, GatewayPayment foreign) {
        for (MoneyEntry listed : MoneyEntry.refundsThroughToss(rows, orderId)) {
            MoneyEntry booked = tx.get(MoneyEntry.TYPE, listed.key()).orElseThrow();
            if (booked.attempt() == attempt && booked.currency() == null && !foreign.hasPendingRefund()) {
                long amount = GatewayRefund.sum(foreign.finishedRefunds().stream()
                        .filter(made -> made.transactionKey().equals(booked.transactionKey()))
                        .toList());
                MoneyEntry corrected = booked.inCurrency(foreign.currency(), amount);
                MoneySum.takeOut(tx, booked);
                tx.put(corrected);
                update(totals -> totals.plus(corrected));
            }
        }
    }

    /** Writes nothing unless the notes change. */
    void note(UnaryOperator<GatewayNotes> change) {
        GatewayNotes before = payment().refunds().noted();
        GatewayNotes after = change.apply(before);
        if (!after.equals(before)) {
            update(totals -> totals.withNotes(after));
        }
    }

    /** Settles a refund whose money, if any, is recorded already. */
    void succeed(Refund refund, RefundPart paid, boolean vouched) {
        settle(refund.succeeded(new Refund.Result(
                paid.amount(),
                paid.taxFreeAmount(),
                refund.isOrphan() ? 0 : payment().balance(),
                null,
                vouched,
                tx.now())));
    }

    public void fail(Refund refund, String code) {
        if (needsNothing(refund)) {
            succeed(refund, RefundPart.NONE, false);
            return;
        }
        RefundPart unpaid = refund.part() == null ? owed(refund) : refund.part();
        settle(refund.failed(new Refund.Result(
                unpaid.amount(),
                unpaid.taxFreeAmount(),
                refund.isOrphan() ? unpaid.amount() : payment().balance(),
                code,
                false,
                tx.now())));
    }

    /** The row {@code full}, taken from whoever holds it, or a new one if nobody has asked for it. */
    Refund takeFull(RefundOrigin origin) {
        Refund full = find(PaymentRefunded.FULL)
                .orElseGet(() -> Refund.requested(
                        orderId,
                        PaymentRefunded.FULL,
                        origin,
                        payment().confirmed().charge(),
                        null,
                        tx.now()));
        return full.overruled();
    }

    /** No balance left makes {@code full} succeed, from any state or none. */
    private void settleFull(RefundOrigin origin) {
        if (find(PaymentRefunded.FULL).filter(Refund::hasSucceeded).isEmpty()) {
            Refund full = takeFull(origin);
            new TransferLedger(this, full.charge()).relieve(full);
            succeed(full, RefundPart.NONE, false);
        }
    }

    private void settle(Refund settled) {
        boolean wasNext = payment().refunds().isNext(settled.refundId());
        tx.put(settled);
        announce(settled);
        update(totals -> totals.closing(settled.refundId()));
        new RefundWaits(this).afterSettling(settled);
        if (wasNext) {
            payment()
                    .refunds()
                    .nextBeside(settled.refundId())
                    .ifPresent(next -> tx.emit(new RefundRequested(orderId, next)));
        }
    }

    private void update(UnaryOperator<ChargeRefunds> change) {
        long refundedBefore = payment().refunds().refunded();
        tx.put(payment().refundsChanged(change.apply(payment().refunds())));
        if (payment().refunds().refunded() != refundedBefore) {
            CashReceipts.follow(tx, payment());
        }
    }
}
