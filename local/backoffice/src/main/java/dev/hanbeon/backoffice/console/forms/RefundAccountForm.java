package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;

/** Enters the bank account that a buyer has given the shop for the refund of a deposit. */
final class RefundAccountForm {
    private RefundAccountForm() {}

    static Form of(Visit visit) {
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        return new Form(visit, MenuItem.ORDERS, Address.ORDER.of(order.orderId()))
                .showing(OrderForms.facts(visit, order))
                .asking("bank", TEXT, null)
                .asking("accountNumber", TEXT, null)
                .asking("holderName", TEXT, null)
                .sending(answers -> visit.admin()
                        .payments()
                        .giveRefundAccount(
                                order.orderId(),
                                new RefundAccountRequest(
                                        answers.text("bank"),
                                        answers.text("accountNumber"),
                                        answers.text("holderName"))));
    }
}
