package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.OrderPage;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.FulfilmentRequest;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import java.util.function.BiConsumer;

/** An order's steps and its cancellation. */
final class OrderForms {
    private OrderForms() {}

    /** A step of fulfilment that takes nothing but a signature. */
    static Form step(Visit visit, BiConsumer<String, FulfilmentRequest> step) {
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        return about(visit, order, facts(visit, order))
                .signedWithOptionalReason()
                .sending(answers -> step.accept(
                        order.orderId(), new FulfilmentRequest(answers.actor(), answers.textIfGiven("reason"))));
    }

    static Form cancel(Visit visit) {
        // Payment knows of a charge before Order does.
        AdminPaymentView payment =
                visit.admin().payments().find(visit.id("order")).orElse(null);
        boolean inDoubt = payment != null
                && (payment.status() == PaymentStatus.APPROVING
                        || payment.status() == PaymentStatus.WAITING_FOR_DEPOSIT);
        boolean unsure = inDoubt || (payment != null && payment.disputedAmount() != null);
        long amount = payment == null ? 0 : inDoubt ? payment.amount() : payment.balance();
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        Form form = about(
                        visit,
                        order,
                        facts(visit, order)
                                .flag("restocked", order.restocked())
                                .text(
                                        "shipped",
                                        Whereabouts.parcelsOf(order).isEmpty() ? null : visit.say("do.cancel.parcels")))
                .restingOn(amount)
                .moving(
                        visit.phrases().wonAndPoints(amount, order.refundablePoints()),
                        unsure ? "do.cancel.amountInDoubt" : "do.cancel.amount")
                .asking(Field.choice(visit, "restock", "true", "false").startingAs(true));
        return form.dangerous().signed().sending(answers -> {
            var request = new CancelRequest(answers.actor(), answers.reason(), answers.isYes("restock"));
            visit.admin().orders().cancel(order.orderId(), request);
        });
    }

    static Form about(Visit visit, AdminOrderView order, ViewRow facts) {
        Form form = new Form(visit, MenuItem.ORDERS, Address.ORDER.of(order.orderId()));
        order.history().forEach(entry -> form.lastChangedBy(entry.by()));
        return form.restingOn(
                        order.status(),
                        order.refundableAmount(),
                        order.refundablePoints(),
                        order.returnedQuantity(),
                        order.disputedAmount(),
                        Whereabouts.unshippedOf(order))
                .showing(facts)
                .possibleAmong(Buttons.order(visit, order));
    }

    static ViewRow facts(Visit visit, AdminOrderView order) {
        return new ViewRow(visit)
                .text("orderName", order.orderName())
                .order(order.orderId())
                .status(order.status())
                .buyer(order.buyerId())
                .won("amount", order.amount())
                .won("refundedAmount", order.refundedAmount())
                .number("pointsAmount", order.pointsAmount())
                .number("pointsBack", order.refundedPoints())
                .number("returnedQuantity", order.returnedQuantity())
                .won("disputedAmount", order.disputedAmount())
                .code("blockedBy", order.blockedBy())
                .text("carrier", OrderPage.shipmentOf(order).carrier())
                .id("trackingNumber", OrderPage.shipmentOf(order).trackingNumber());
    }
}
