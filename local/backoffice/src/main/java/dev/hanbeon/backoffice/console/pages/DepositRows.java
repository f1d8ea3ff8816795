package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.DepositView;

/** A virtual account, on its order's page and in the list of those that wait. */
final class DepositRows {
    private DepositRows() {}

    static ViewRow facts(Visit visit, DepositView account) {
        return withAccount(visit, new ViewRow(visit), account)
                .time("lapsesAt", account.lapsesAt())
                .time("depositSeenAt", account.seenAt())
                .number("reversals", account.reversals() == 0 ? null : Long.valueOf(account.reversals()));
    }

    static ViewRow listed(Visit visit, ApprovalView approval) {
        ViewRow row = new ViewRow(visit)
                .order(approval.orderId())
                .noting(approval.tossOrderId())
                .won("amount", approval.amount());
        return withAccount(visit, row, requireNonNull(approval.deposit())).buttons(Buttons.approval(visit, approval));
    }

    private static ViewRow withAccount(Visit visit, ViewRow row, DepositView account) {
        return row.cell("status", Badge.of(visit, "DEPOSIT_" + account.stage()))
                .id("virtualAccount", account.accountNumber())
                .noting(visit.say("deposit.bank", account.bankCode()))
                .time("closeAt", account.closeAt())
                .time("countsAt", account.countsAt());
    }
}
