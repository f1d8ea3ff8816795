package dev.hanbeon.payment.deposit;

import dev.hanbeon.contracts.api.payment.DepositView;
import dev.hanbeon.contracts.api.payment.DepositView.Stage;
import dev.hanbeon.contracts.api.payment.VirtualAccountView;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.recheck.ChargeDispute;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A virtual account as its buyer sees it, and as operators do. */
public final class DepositViews {
    private DepositViews() {}

    /** Null unless the order waits for it: Toss gives an old number to someone else. */
    public static @Nullable VirtualAccountView forBuyer(Tx tx, Payment payment) {
        if (payment.isCharged()) {
            return afterAReversal(tx, payment);
        }
        return payment.openAccount()
                .filter(account -> payment.awaitsDeposit())
                .map(account -> new VirtualAccountView(
                        account.bankCode(), account.accountNumber(), account.dueAt(), seenAt(account)))
                .orElse(null);
    }

    public static @Nullable DepositView forOperator(Tx tx, Approval approval) {
        VirtualAccount account = approval.account();
        if (account == null) {
            return null;
        }
        Stage stage = stageOf(approval.entry(), account, tx.now());
        Instant seenAt = seenAt(account);
        return new DepositView(
                stage,
                account.bankCode(),
                account.accountNumber(),
                account.closeAt(),
                account.lapsesAt(),
                seenAt,
                stage == Stage.HELD && seenAt != null
                        ? seenAt.plus(tx.settings().depositHold())
                        : null,
                account.reversals(),
                approval.entry().isSettled() ? null : account.inDoubtSince());
    }

    private static @Nullable VirtualAccountView afterAReversal(Tx tx, Payment payment) {
        VirtualAccount account = payment.confirmed().account();
        Instant dueAt = account == null ? null : account.reopenedUntil();
        if (account == null
                || dueAt == null
                || (account.deposit() == null && !tx.now().isBefore(dueAt))) {
            return null;
        }
        return ChargeDispute.isOpen(tx, payment.orderId()) && Deposits.isWanted(tx, payment)
                ? new VirtualAccountView(account.bankCode(), account.accountNumber(), dueAt, seenAt(account))
                : null;
    }

    private static Stage stageOf(LedgerState entry, VirtualAccount account, Instant now) {
        if (entry.isSettled()) {
            return entry.status() == LedgerState.Status.SUCCEEDED ? Stage.COUNTED : Stage.GIVEN_UP;
        }
        if (account.deposit() != null) {
            return Stage.HELD;
        }
        return account.isToBeClosed(now) ? Stage.CLOSING : Stage.AWAITED;
    }

    private static @Nullable Instant seenAt(VirtualAccount account) {
        VirtualAccount.Deposit deposit = account.deposit();
        return deposit == null ? null : deposit.seenAt();
    }
}
