package dev.hanbeon.payment.deposit;

import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.Terms;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.RefundWaits;
import dev.hanbeon.platform.rows.Tx;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records what Toss shows of a virtual account, inside one commit. */
public final class Deposits {
    /** When a deposit that has counted is looked up again, in case a reversal's webhook is lost. */
    private static final List<Duration> LATER_LOOKUPS = List.of(Duration.ofMinutes(10), Duration.ofHours(1));

    private Deposits() {}

    /** For the holder of the approval's claim, which this lets go of. See {@link Payment#accountShown}. */
    public static void keepWaiting(
            Tx tx, Payment payment, GatewayPayment shown, Instant sentAt, @Nullable String error) {
        VirtualAccount before = payment.openAccount().orElse(null);
        if (before == null && !UnpaidAccounts.admit(tx, payment) && !shown.wasCharged()) {
            // Another order took the last place a moment ago. The next lookup closes this account.
            tx.put(payment.approvalUnresolved(FailedAttempt.TOO_MANY_UNPAID_ACCOUNTS, tx.now(), tx.settings()));
            return;
        }
        Payment waiting = payment.accountShown(shown, sentAt, error, tx.now(), tx.settings());
        tx.put(waiting);
        new RefundWaits(new RefundLedger(tx, payment.orderId()))
                .noteVirtualAccount(payment.confirmed().charge().attempt(), shown);
        VirtualAccount account = waiting.openAccount().orElseThrow();
        boolean news = before == null || before.reversals() < account.reversals();
        if (news && account.deposit() == null && tx.now().isBefore(account.dueAt())) {
            tx.emit(request(waiting, account.dueAt()));
        }
    }

    /** With no hold, the lookup that counts a deposit is the first to show it. Its reversal must be told from no deposit. */
    public static void noteCounted(Tx tx, Payment payment, GatewayPayment shown) {
        VirtualAccount account = payment.confirmed().account();
        if (account != null && account.deposit() == null && shown.account() != null) {
            tx.put(payment.withApproval(payment.confirmed().withAccount(account.shownAs(shown, tx.now(), tx.now()))));
        }
    }

    /** For a deposit that has just been booked. */
    public static void watchForReversal(Tx tx, String orderId, int attempt) {
        LATER_LOOKUPS.forEach(
                wait -> Rechecks.request(tx, orderId, attempt, tx.now().plus(wait)));
    }

    /** For a paid order that is cancelled. If its deposit is gone, the account is open again, and a lookup closes it. */
    public static void closeIfReversed(Tx tx, Payment payment) {
        int attempt = payment.confirmed().charge().attempt();
        if (payment.confirmed().account() != null
                && tx.get(Recheck.TYPE, Recheck.keyOf(payment.orderId(), attempt))
                        .filter(recheck -> recheck.contradiction() != null || recheck.accepted() != null)
                        .isPresent()) {
            Rechecks.request(tx, payment.orderId(), attempt, tx.now());
        }
    }

    /**
     * Follows the account of a paid order through a reversal. Returns whether it holds a new deposit that has yet to
     * stand, so that the dispute goes on.
     */
    public static boolean holdsASecondDeposit(Tx tx, Recheck recheck, GatewayPayment shown, Instant sentAt) {
        Payment payment = Payment.find(tx, recheck.orderId()).orElseThrow();
        VirtualAccount account = payment.confirmed().account();
        if (account == null || shown.account() == null) {
            return false;
        }
        boolean held = shown.state() == ChargeState.CHARGED
                && recheck.missingCharge() > 0
                && !account.hasStood(shown, sentAt, tx.settings().depositHold());
        if (shown.wasCharged() && recheck.missingCharge() == 0 && account.reopenedUntil() == null) {
            return false;
        }
        VirtualAccount next = payment.wasClosedAfterAReversal(shown)
                ? account.withReopenedUntil(null)
                : account.shownAfterCounting(shown, sentAt, tx.now(), held);
        Payment followed = payment.withApproval(payment.confirmed().withAccount(next));
        tx.put(followed);
        Instant dueAt = next.reopenedUntil();
        if (account.reversals() < next.reversals()
                && dueAt != null
                && tx.now().isBefore(dueAt)
                && isWanted(tx, payment)) {
            tx.emit(request(followed, dueAt));
        }
        return held;
    }

    /** Whether a paid order still goes ahead, so that a second deposit would pay for something. */
    static boolean isWanted(Tx tx, Payment payment) {
        return new RefundLedger(tx, payment.orderId())
                .find(PaymentRefunded.FULL)
                .isEmpty();
    }

    /** An old dispute is looked up rarely, and need not outlast the hold of the deposit that ends it. */
    public static void lookAgainAfterTheHold(Tx tx, Recheck recheck) {
        if (recheck.missingCharge() > 0) {
            Approval.find(tx, recheck.orderId(), recheck.attempt())
                    .map(Approval::account)
                    .map(VirtualAccount::deposit)
                    .map(deposit -> deposit.seenAt().plus(tx.settings().depositHold()))
                    .filter(tx.now()::isBefore)
                    .ifPresent(end -> Rechecks.request(tx, recheck.orderId(), recheck.attempt(), end));
        }
    }

    private static PaymentDepositRequested request(Payment payment, Instant dueAt) {
        Terms terms = payment.agreed();
        return new PaymentDepositRequested(
                payment.orderId(),
                terms.buyerId(),
                terms.orderName(),
                terms.amount(),
                payment.confirmed().charge().attempt(),
                Objects.requireNonNull(payment.confirmed().account()).reversals(),
                dueAt,
                payment.isCharged());
    }
}
