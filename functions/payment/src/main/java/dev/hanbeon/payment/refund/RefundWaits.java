package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.ErasureEvent;
import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.RefundsByBank;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.platform.rows.Tx;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts the refunds of a deposit to wait, for their turn or for the buyer's account, and wakes them. */
public record RefundWaits(RefundLedger ledger) {
    /** Marks an attempt as a virtual account, and keeps the account that its buyer gave Toss while Toss shows it. */
    public void noteVirtualAccount(int attempt, GatewayPayment shown) {
        RefundsByBank byBank = shown.refundsByBank();
        if (byBank == null) {
            return;
        }
        tx().putIfAbsent(Transfers.TYPE, Transfers.none(ledger.orderId(), attempt));
        BankAccount entered = byBank.account();
        if (entered != null
                && account().account() == null
                && account().attempt() < attempt
                && (RefundAccount.mayYetBeRefunded(ledger.payment())
                        || !ledger.payment().refunds().queue().isEmpty())
                && !ledger.payment().agreed().buyerId().startsWith(ErasureEvent.ANONYMOUS)) {
            give(entered, false);
        }
    }

    /** Stores an account, and sends on the refunds that waited for one. */
    public void give(BankAccount given, boolean byBuyer) {
        tx().put(account()
                .replacedBy(
                        given, byBuyer, ledger.payment().confirmed().charge().attempt(), tx().now()));
        WaitNotice notice = WaitNotice.of(tx(), ledger.orderId());
        // A refund that starts to wait writes the notice and guards the account, so one of the two decides again.
        tx().guard(notice.key());
        // An erasure writes the payment.
        tx().guard(ledger.payment().key());
        notice.needingAccount().forEach(refundId -> resume(ledger.find(refundId).orElseThrow()));
    }

    boolean isOfDeposit(Refund refund) {
        return Transfers.find(tx(), refund).isPresent();
    }

    /** Toss has one word for all of a deposit's transfers, so the next is not sent until the last has ended. */
    boolean hasOpenTransfer(Refund refund) {
        return Transfers.find(tx(), refund).filter(row -> !row.open().isEmpty()).isPresent();
    }

    /** It gets no timer: whatever ends the wait writes one of the guarded rows, and wakes it in the same commit. */
    void queue(Refund refund) {
        tx().guard(ledger.payment().key());
        tx().guard(Transfers.keyOf(refund.orderId(), refund.charge().attempt()));
        save(refund.queuedUp());
    }

    /** Sends it to the account on file, or has it wait for one. */
    void askForAccount(Refund refund) {
        if (account().account() == null) {
            tx().guard(RefundAccount.keyOf(ledger.orderId()));
            save(refund.needingAccount(tx().now()));
        } else {
            resume(refund);
        }
    }

    /** Leaves alone an account that has been given since. */
    void refuseAccount(@Nullable Integer serial, String code) {
        if (account().account() != null && Objects.equals(serial, account().serial())) {
            tx().put(account().refused(code));
        }
    }

    void resume(Refund refund) {
        save(refund.resumed(tx().now()));
        tx().emit(new RefundRequested(refund.orderId(), refund.refundId()));
    }

    /** A card's refund can be the last that is open, and so have kept the account that a deposit's refund used. */
    void afterSettling(Refund settled) {
        boolean ofDeposit = isOfDeposit(settled);
        boolean hasSeveralCharges = !ledger.payment().refunds().ofOrphans().isEmpty();
        if (settled.hasEnded() && (ofDeposit || hasSeveralCharges)) {
            RefundAccount.eraseUnlessAwaited(tx(), ledger.payment());
        }
        if (ofDeposit) {
            WaitNotice.follow(ledger, settled);
            wakeNextBeside(settled);
        }
    }

    void wakeNextBeside(Refund other) {
        ledger.payment()
                .refunds()
                .nextBeside(other.refundId())
                .ifPresent(refundId -> ledger.find(refundId)
                        .ifPresentOrElse(this::wake, () -> tx().guard(Refund.keyOf(ledger.orderId(), refundId))));
    }

    private void wake(Refund next) {
        // This guards it: its dispatcher may be queueing it just now, on what it read before this commit.
        tx().put(next);
        boolean waits = next.queued() != null
                || (next.entry().status() == LedgerState.Status.NEEDS_ACCOUNT && ledger.isCovered(next));
        if (waits && !hasOpenTransfer(next)) {
            resume(next);
        }
    }

    void save(Refund open) {
        tx().put(open);
        WaitNotice.follow(ledger, open);
    }

    RefundAccount account() {
        return RefundAccount.of(tx(), ledger.orderId());
    }

    private Tx tx() {
        return ledger.tx();
    }
}
