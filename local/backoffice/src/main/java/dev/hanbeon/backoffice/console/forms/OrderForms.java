package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.OrderPage;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.FulfilmentRequest;
import dev.hanbeon.contracts.api.order.ShipRequest;
import dev.hanbeon.contracts.api.order.ShipmentView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Fulfilment and cancellation. */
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

    static Form ship(Visit visit) {
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        ShipmentView shipment = OrderPage.shipmentOf(order);
        Form form = about(visit, order, facts(visit, order))
                .restingOn(shipment)
                .offering("carrier", TEXT, shipment.carrier())
                .offering("trackingNumber", TEXT, shipment.trackingNumber());
        return form.signedWithOptionalReason().sending(answers -> {
            // An empty text clears what an earlier shipment recorded.
            String carrier = Objects.toString(answers.textIfGiven("carrier"), "");
            String trackingNumber = Objects.toString(answers.textIfGiven("trackingNumber"), "");
            var request = new ShipRequest(answers.actor(), answers.textIfGiven("reason"), carrier, trackingNumber);
            visit.admin().orders().ship(order.orderId(), request);
        });
    }

    static Form cancel(Visit visit) {
        // Payment knows of a charge before Order does.
        AdminPaymentView payment =
                visit.admin().payments().find(visit.id("order")).orElse(null);
        boolean inDoubt = payment != null && payment.status() == PaymentStatus.APPROVING;
        boolean unsure = inDoubt || (payment != null && payment.disputedAmount() != null);
        long amount = payment == null ? 0 : inDoubt ? payment.amount() : payment.balance();
        AdminOrderView order = visit.admin().orders().get(visit.id("order"));
        Form form = about(visit, order, facts(visit, order).flag("restocked", order.restocked()))
                .restingOn(amount)
                .moving(visit.won(amount), unsure ? "do.cancel.amountInDoubt" : "do.cancel.amount")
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
                        order.status(), order.refundableAmount(), order.returnedQuantity(), order.disputedAmount())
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
                .number("returnedQuantity", order.returnedQuantity())
                .won("disputedAmount", order.disputedAmount())
                .code("blockedBy", order.blockedBy())
                .text("carrier", OrderPage.shipmentOf(order).carrier())
                .id("trackingNumber", OrderPage.shipmentOf(order).trackingNumber());
    }
}
