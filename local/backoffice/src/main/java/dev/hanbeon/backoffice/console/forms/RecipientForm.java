package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.order.RecipientRequest;

/** Changes where an order goes. */
final class RecipientForm {
    private RecipientForm() {}

    static Form of(Visit visit) {
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        Recipient old = requireNonNullElse(order.recipient(), new Recipient("", "", "", "", null, null));
        return OrderForms.about(visit, order, OrderForms.facts(visit, order))
                .restingOn(old.name(), old.phone(), old.postalCode(), old.address1(), old.address2(), old.note())
                .asking("recipient", TEXT, old.name())
                .filling("name", "recipient")
                .asking("phone", TEXT, old.phone())
                .asking("postalCode", TEXT, old.postalCode())
                .asking("address1", TEXT, old.address1())
                .offering("address2", TEXT, old.address2())
                // A box of one line would drop a line break, and join the words around it.
                .offering("note", TEXT, old.note() == null ? null : old.note().replaceAll("\\R", " "))
                .signedWithOptionalReason()
                .sending(answers -> visit.admin()
                        .orders()
                        .changeRecipient(
                                order.orderId(),
                                new RecipientRequest(
                                        answers.text("recipient"),
                                        answers.text("phone"),
                                        answers.text("postalCode"),
                                        answers.text("address1"),
                                        answers.textIfGiven("address2"),
                                        answers.textIfGiven("note"),
                                        answers.actor(),
                                        answers.textIfGiven("reason"))));
    }
}
