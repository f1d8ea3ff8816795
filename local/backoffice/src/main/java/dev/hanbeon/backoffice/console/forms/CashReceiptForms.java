package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.pages.CashReceiptRows;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.CashReceiptsApi;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.CashReceiptClosingRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptType;
import dev.hanbeon.platform.http.Problem;

/** Issuing a cash receipt for a buyer, and settling one that waits for an operator. */
final class CashReceiptForms {
    private final Visit visit;
    private final String orderId;
    private final AdminPaymentView payment;
    private final CashReceiptsApi receipts;

    CashReceiptForms(Visit visit) {
        this.visit = visit;
        this.orderId = visit.id("order");
        this.payment = visit.admin().payments().get(orderId);
        this.receipts = visit.admin().cashReceipts();
    }

    Form issue() {
        boolean possible = Boolean.TRUE.equals(payment.canRequestCashReceipt());
        return new Form(visit, MenuItem.ORDERS, Address.ORDER.of(orderId))
                .showing(new ViewRow(visit).order(orderId).code("method", payment.method()))
                .restingOn(possible, payment.balance())
                .possibleIf(possible)
                .moving(visit.won(payment.balance()))
                .asking(Field.choice(
                        visit, "receiptType", CashReceiptType.PERSONAL.name(), CashReceiptType.BUSINESS.name()))
                .asking("identityNumber", Field.Kind.TEXT)
                .sending(answers -> receipts.request(
                        orderId,
                        new CashReceiptRequest(
                                answers.parsed("receiptType", CashReceiptType::valueOf),
                                answers.text("identityNumber"))));
    }

    Form retry() {
        return aboutReceipt().signed().sending(answers -> receipts.retry(orderId, answers.signature()));
    }

    Form close() {
        return aboutReceipt()
                .asking("receiptAmount", Field.Kind.WON)
                .filling("amount", "receiptAmount")
                .offering("receiptKey", Field.Kind.TEXT, null)
                .signedWithEvidence()
                .sending(answers -> receipts.close(
                        orderId,
                        new CashReceiptClosingRequest(
                                answers.won("receiptAmount"),
                                answers.textIfGiven("receiptKey"),
                                answers.evidence(),
                                answers.actor(),
                                answers.reason())));
    }

    private Form aboutReceipt() {
        AdminCashReceiptView row = payment.cashReceipt();
        if (row == null) {
            throw Problem.notFound("cash receipt");
        }
        Form form = new Form(visit, MenuItem.LEDGERS, Address.ORDER.of(orderId));
        payment.actions().forEach(action -> form.lastChangedBy(action.by()));
        return form.showing(CashReceiptRows.facts(visit, row).order(orderId))
                .restingOn(row.progress(), row.since(), row.receipt().amount(), row.keptAmount())
                .possibleAmong(CashReceiptRows.buttons(visit, row));
    }
}
