package dev.hanbeon.payment.receipt.issuing;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.payment.receipt.CashReceipts;
import dev.hanbeon.payment.recheck.ChargeDispute;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a payment stands as to a cash receipt: what it has, what that should be for, and whether it can get one. */
public record ReceiptStanding(Tx tx, Payment payment) {
    /** How many requests an order takes. Only one that failed or was cancelled makes room for another. */
    static final int BUYERS_REQUESTS = 5;

    static final int OPERATORS_REQUESTS = 20;

    enum Obstacle {
        NOT_PAID("This order has not been paid."),
        NOT_CASH("Only a payment that is known to be a bank transfer or a deposit gets a cash receipt."),
        ALREADY_REQUESTED("This payment has a cash receipt already, or one is being issued."),
        REFUNDED("All of this payment has been refunded."),
        DISPUTED("Toss does not show this payment as paid."),
        TOO_MANY_REQUESTS("This order has had too many requests for a cash receipt.");

        private final String detail;

        Obstacle(String detail) {
            this.detail = detail;
        }

        Problem refusal() {
            return new Problem(ErrorCode.CASH_RECEIPT_UNAVAILABLE, detail).with("reason", name());
        }
    }

    static ReceiptStanding of(Tx tx, String orderId) {
        return new ReceiptStanding(tx, Payment.find(tx, orderId).orElseThrow(() -> Problem.notFound("payment")));
    }

    /** True or null, as replies give it. */
    public @Nullable Boolean canRequest(boolean operator) {
        return obstacle(operator).isEmpty() ? Boolean.TRUE : null;
    }

    public Optional<CashReceiptView> view() {
        return adminView().map(AdminCashReceiptView::receipt);
    }

    public Optional<AdminCashReceiptView> adminView() {
        return CashReceipts.cashCharge(tx, payment).flatMap(charge -> {
            CashReceipt receipt = CashReceipts.findOrBlank(tx, payment);
            CashReceipt.Asked request = receipt.request();
            if (request != null) {
                return Optional.of(withLedger(receipt, ofRequest(receipt, request)));
            }
            return Optional.ofNullable(charge.cashReceiptUrl()).map(url -> withLedger(receipt, ofWindow(receipt, url)));
        });
    }

    Optional<Obstacle> obstacle(boolean operator) {
        MoneyEntry charge = CashReceipts.cashCharge(tx, payment).orElse(null);
        if (charge == null) {
            return Optional.of(payment.isCharged() ? Obstacle.NOT_CASH : Obstacle.NOT_PAID);
        }
        Optional<CashReceipt> receipt = CashReceipt.find(tx, payment.orderId());
        if (charge.cashReceiptUrl() != null
                || receipt.filter(old -> !old.isVoid()).isPresent()) {
            return Optional.of(Obstacle.ALREADY_REQUESTED);
        }
        if (kept() == 0) {
            return Optional.of(payment.balance() == 0 ? Obstacle.REFUNDED : Obstacle.DISPUTED);
        }
        return receipt.filter(old -> old.requests() >= (operator ? OPERATORS_REQUESTS : BUYERS_REQUESTS))
                .map(old -> Obstacle.TOO_MANY_REQUESTS);
    }

    /** What a receipt should stand at. A deposit that its bank took back was never received. */
    long kept() {
        return ChargeDispute.isOpen(tx, payment.orderId()) ? 0 : payment.balance();
    }

    long keptTaxFree() {
        long charged = payment.taxFreeCharged(payment.confirmed().charge().attempt());
        return Math.min(kept(), Math.max(0, charged - payment.refunds().refundedTaxFree()));
    }

    /** Makes the commit fail if {@link #kept} has changed since it was read. */
    void guard() {
        tx.guard(payment.key());
        ChargeDispute.guard(tx, payment.orderId());
    }

    private static CashReceiptView ofRequest(CashReceipt receipt, CashReceipt.Asked request) {
        CashReceipt.Issue issue = receipt.issue();
        return new CashReceiptView(
                Enums.as(CashReceiptView.Status.class, receipt.status()),
                CashReceiptView.Origin.REQUEST,
                receipt.amount(),
                issue == null ? 0 : issue.amount() - receipt.amount(),
                request.type(),
                request.masked(),
                issue == null ? null : issue.issueNumber(),
                issue == null ? null : MoneyEntry.ifHttps(issue.url()),
                request.at(),
                receipt.failureCode());
    }

    private CashReceiptView ofWindow(CashReceipt receipt, String url) {
        long issued = payment.agreed().amount();
        long stands = Math.min(issued, kept() + receipt.amount());
        return new CashReceiptView(
                stands == 0 ? CashReceiptView.Status.CANCELLED : CashReceiptView.Status.ISSUED,
                CashReceiptView.Origin.WINDOW,
                stands,
                issued - stands,
                null,
                null,
                null,
                MoneyEntry.ifHttps(url),
                null,
                null);
    }

    private AdminCashReceiptView withLedger(CashReceipt receipt, CashReceiptView shown) {
        LedgerState entry = receipt.entry();
        AdminCashReceiptView.Progress open = entry.needsOperator()
                ? AdminCashReceiptView.Progress.NEEDS_OPERATOR
                : AdminCashReceiptView.Progress.WORKING;
        return new AdminCashReceiptView(
                receipt.orderId(),
                shown,
                entry.isSettled() ? AdminCashReceiptView.Progress.SETTLED : open,
                kept(),
                receipt.reference(),
                receipt.issue() == null ? null : receipt.issue().receiptKey(),
                entry.isSettled() ? null : entry.since(),
                entry.nextAt(),
                entry.lastError());
    }
}
