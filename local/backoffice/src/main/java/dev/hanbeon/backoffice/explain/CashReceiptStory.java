package dev.hanbeon.backoffice.explain;

import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of an order's cash receipt, and what it waits for. It never says whom the receipt is made out to. */
record CashReceiptStory(AdminCashReceiptView row, Phrases phrases) {
    static Optional<CashReceiptStory> of(@Nullable AdminPaymentView payment, Phrases phrases) {
        return Optional.ofNullable(payment)
                .map(AdminPaymentView::cashReceipt)
                .map(row -> new CashReceiptStory(row, phrases));
    }

    String summary() {
        CashReceiptView receipt = row.receipt();
        String now = switch (receipt.status()) {
            case ISSUED ->
                phrases.say(
                        "cashReceipt.stands", phrases.won(receipt.amount()), phrases.won(receipt.cancelledAmount()));
            case CANCELLED -> phrases.say("cashReceipt.cancelled");
            case FAILED -> phrases.say("cashReceipt.failed", receipt.failureCode());
            default -> phrases.say("cashReceipt.open");
        };
        return phrases.say(isFromTheWindow() ? "cashReceipt.window" : "cashReceipt.requested", now);
    }

    Optional<Explanation.Wait> waits() {
        return Optional.ofNullable(
                switch (row.progress()) {
                    case WORKING ->
                        new Explanation.Wait(
                                phrases.say("wait.cashReceipt"), row.nextAt(), phrases.say("then.cashReceipt"));
                    case NEEDS_OPERATOR ->
                        new Explanation.Wait(
                                phrases.say("wait.settleCashReceipt", row.lastError()),
                                null,
                                "use " + (isFromTheWindow() ? "" : "cash-receipts retry or ") + "cash-receipts close "
                                        + row.orderId());
                    default -> null;
                });
    }

    private boolean isFromTheWindow() {
        return row.receipt().origin() == CashReceiptView.Origin.WINDOW;
    }
}
