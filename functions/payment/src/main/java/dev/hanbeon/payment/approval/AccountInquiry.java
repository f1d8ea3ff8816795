package dev.hanbeon.payment.approval;

import dev.hanbeon.payment.deposit.UnpaidAccounts;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The part of an {@link Inquiry} that judges a virtual account. One that is left open could be paid into later, so its
 * attempt fails only once Toss shows it closed or lapsed.
 *
 * @param closing asks Toss to close it, and gives null if Toss did
 */
record AccountInquiry(Ports ports, String orderId, Approval approval, Supplier<@Nullable String> closing) {
    /** Empty if the payment is judged like any other, as a deposit is once it has stood. */
    Optional<Verdict> judge(GatewayPayment shown, Instant sentAt) {
        if (shown.awaitsDeposit()) {
            return Optional.of(ofUnpaid(shown, sentAt));
        }
        VirtualAccount account = approval.account();
        if (account != null && account.mayHideARefund(shown, account.inDoubtSince(), sentAt)) {
            return Optional.of(new Verdict.Unknown(shown.status()));
        }
        if (approval.wasClosedEmpty(shown) || (shown.virtualAccount() && shown.endedUncharged() && !shown.declined())) {
            String closed =
                    isTaken(shown) ? FailedAttempt.VIRTUAL_ACCOUNT_CLOSED : FailedAttempt.VIRTUAL_ACCOUNT_NOT_OFFERED;
            return Optional.of(failed(
                    shown.state() == ChargeState.REVERSED ? closed : FailedAttempt.VIRTUAL_ACCOUNT_LAPSED, true));
        }
        return shown.wasCharged() && isTaken(shown) && !hasStood(shown, sentAt)
                ? Optional.of(new Verdict.Waiting(shown, sentAt, null))
                : Optional.empty();
    }

    private Verdict ofUnpaid(GatewayPayment shown, Instant sentAt) {
        // The margin lets a deposit of the last moment show.
        if (!shown.tookDepositsAt(sentAt.minus(ports.settings().margin()))) {
            return failed(FailedAttempt.VIRTUAL_ACCOUNT_LAPSED, true);
        }
        String unwanted = whyUnwanted(shown);
        if (unwanted == null) {
            return new Verdict.Waiting(shown, sentAt, null);
        }
        String error = closing.get();
        if (error == null) {
            return failed(unwanted, false);
        }
        // A deposit may have won, which the next lookup shows.
        return approval.account() != null && isTaken(shown)
                ? new Verdict.Waiting(shown, sentAt, error)
                : new Verdict.Unknown(shown.status());
    }

    private @Nullable String whyUnwanted(GatewayPayment shown) {
        VirtualAccount account = approval.account();
        if (!isTaken(shown)) {
            return FailedAttempt.VIRTUAL_ACCOUNT_NOT_OFFERED;
        }
        if (account != null) {
            return account.isToBeClosed(ports.now()) ? FailedAttempt.VIRTUAL_ACCOUNT_CLOSED : null;
        }
        boolean room = ports.transact(
                tx -> UnpaidAccounts.haveRoomFor(tx, Payment.find(tx, orderId).orElseThrow()));
        return room ? null : FailedAttempt.TOO_MANY_UNPAID_ACCOUNTS;
    }

    /** An account that a buyer was given is honoured, even if the shop has since stopped offering them. */
    private boolean isTaken(GatewayPayment shown) {
        return (approval.account() != null || !ports.settings().depositWindow().isZero())
                && shown.account() != null
                && shown.isInWon()
                && shown.totalAmount() == approval.charge().amount();
    }

    private boolean hasStood(GatewayPayment shown, Instant sentAt) {
        Duration hold = ports.settings().depositHold();
        VirtualAccount account = approval.account();
        return account == null ? hold.isZero() : account.hasStood(shown, sentAt, hold);
    }

    private static Verdict failed(String code, boolean watch) {
        return new Verdict.NotCharged(FailedAttempt.Cause.NOT_CHARGED, code, watch);
    }
}
