package dev.hanbeon.payment.approval;

import dev.hanbeon.contracts.events.PaymentDeclined;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.checkout.Outcomes;
import dev.hanbeon.payment.deposit.Deposits;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.Terms;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Settles an order's approval inside one commit, together with everything that follows from the outcome. */
public record ApprovalLedger(Tx tx, String orderId) {

    public Payment payment() {
        return Payment.find(tx, orderId).orElseThrow(() -> Problem.notFound("payment"));
    }

    /** Claims an approval that is adrift. Empty if it is settled or someone else holds it. */
    Optional<Approval> reclaim(String token) {
        Payment payment = payment();
        if (payment.status() != Payment.Status.APPROVING) {
            return Optional.empty();
        }
        if (!payment.confirmed().entry().isHeldBy(token)
                && payment.confirmed().entry().isAdrift(tx.now())) {
            // Of two reconcilers, or a reconciler and an operator, one writes this version of the row.
            tx.put(payment.approvalClaimed(token, tx.now(), tx.settings()));
        }
        return Optional.of(payment().confirmed())
                .filter(approval -> approval.entry().isHeldBy(token));
    }

    /** Records a worker's verdict, if its claim still stands. */
    void record(Approval claim, Verdict verdict, @Nullable Instant lastCallAt) {
        Approval current = payment().confirmed();
        if (!current.entry().isHeldAt(claim.entry().generation())) {
            recheckIfLate(claim, verdict, lastCallAt != null);
            return;
        }
        if (lastCallAt != null) {
            tx.put(payment().approvalCalled(lastCallAt));
        }
        if (verdict instanceof Verdict.Charged charged) {
            TransactionDetails details = TransactionDetails.ofCharge(charged.payment(), tx.now());
            VirtualAccount account = current.account();
            succeed(
                    account == null ? details : details.madeAt(account.depositedAt(details.at(), tx.settings())),
                    charged.payment());
        } else if (verdict instanceof Verdict.ChargedInAnotherCurrency foreign) {
            fail(new Verdict.NotCharged(FailedAttempt.Cause.NOT_CHARGED, FailedAttempt.CURRENCY_NOT_KRW, false));
            Orphans.adopt(tx, orderId, claim.charge().attempt(), foreign.payment());
        } else if (verdict instanceof Verdict.NotCharged notCharged) {
            fail(notCharged);
            if (notCharged.cause() == FailedAttempt.Cause.DECLINED && !current.isFirstClaim()) {
                announceLateDecline(claim, notCharged.code());
            }
        } else if (verdict instanceof Verdict.Waiting waiting) {
            Deposits.keepWaiting(tx, payment(), waiting.payment(), waiting.sentAt(), waiting.error());
        } else if (verdict instanceof Verdict.Unknown unknown) {
            tx.put(payment().approvalUnresolved(unknown.code(), tx.now(), tx.settings()));
        }
    }

    /** Books a charge that a lookup has shown during this claim. Its holder, if it is alive, then finds it booked. */
    public void settleEarly(Approval claim, GatewayPayment shown) {
        if (payment().confirmed().entry().isHeldAt(claim.entry().generation())) {
            // Settles the race with the holder's own result, and with whoever takes over after the lease.
            tx.put(payment().approvalOverruled());
            succeed(TransactionDetails.ofCharge(shown, tx.now()), shown);
        }
    }

    /** What a late worker did is not lost with its claim: Toss is asked again. */
    private void recheckIfLate(Approval claim, Verdict verdict, boolean called) {
        Approval current = payment().confirmed();
        boolean known = payment().isCharged() && current.charge().equals(claim.charge());
        boolean mayHaveCharged = verdict instanceof Verdict.Unknown ? called : !(verdict instanceof Verdict.NotCharged);
        if (current.entry().generation() != claim.entry().generation() && mayHaveCharged && !known) {
            Rechecks.request(tx, orderId, claim.charge().attempt(), tx.now());
        }
    }

    /** The buyer was told that we are confirming, and may have left. */
    private void announceLateDecline(Approval claim, String code) {
        Terms terms = payment().agreed();
        tx.emit(new PaymentDeclined(
                orderId,
                terms.buyerId(),
                terms.orderName(),
                terms.amount(),
                claim.charge().attempt(),
                code));
    }

    /** @param shown what Toss showed, which may already list refunds; null when an operator vouches for the charge */
    public void succeed(TransactionDetails details, @Nullable GatewayPayment shown) {
        boolean orderCancelled = payment().wasCancelledWhileApproving();
        boolean hinted = payment().openAccount().filter(VirtualAccount::hinted).isPresent();
        tx.put(payment().charged());
        if (shown != null) {
            Deposits.noteCounted(tx, payment(), shown);
        }
        Charge charge = payment().confirmed().charge();
        MoneyEntry entry =
                MoneyEntry.charge(orderId, charge, payment().agreed().taxFreeAmount(), details, false, tx.now());
        tx.put(shown == null ? entry : entry.taxedAs(shown.taxFreeOr(entry.taxFreeAmount())));
        RefundLedger refunds = new RefundLedger(tx, orderId);
        if (shown != null) {
            new ShownRefunds(refunds).absorb(charge, shown);
        }
        if (payment().confirmed().account() != null || (shown != null && shown.virtualAccount())) {
            Deposits.watchForReversal(tx, orderId, charge.attempt());
        }
        if (hinted) {
            // The hint came after the lookup that counted this deposit, and may be its reversal.
            Rechecks.request(tx, orderId, charge.attempt(), tx.now());
        }
        if (orderCancelled) {
            refunds.requestFull(RefundOrigin.PAYMENT);
        }
        Outcomes.announce(tx, payment());
    }

    public void fail(Verdict.NotCharged verdict) {
        Payment payment = payment()
                .attemptFailed(
                        verdict.cause() == FailedAttempt.Cause.DECLINED,
                        tx.settings().maxDeclines());
        if (payment.confirmed().account() != null) {
            payment = payment.expiredIfLate(tx.now());
            RefundAccount.eraseUnlessAwaited(tx, payment);
        }
        Approval failed = payment.confirmed();
        tx.put(payment);
        tx.put(new FailedAttempt(orderId, failed, verdict.cause(), verdict.code(), tx.now(), null));
        if (verdict.watch()) {
            Instant settledAtToss = Collections.max(List.of(
                    failed.decisiveAt(tx.settings()),
                    tx.now().plus(tx.settings().margin())));
            Rechecks.request(tx, orderId, failed.charge().attempt(), settledAtToss);
        }
        Outcomes.announce(tx, payment);
    }
}
