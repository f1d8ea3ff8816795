package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;

import dev.hanbeon.backoffice.console.pages.OrderPage;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.client.OrdersApi;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.ParcelRequest;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.order.ShipRequest;
import dev.hanbeon.contracts.api.order.ShipmentView;
import dev.hanbeon.platform.http.Problem;
import java.util.List;
import java.util.Objects;

/** Sending an order's units, and correcting a parcel's tracking. */
final class ParcelForms {
    private final Visit visit;
    private final OrdersApi orders;
    private final AdminOrderView order;
    private final Form form;

    ParcelForms(Visit visit) {
        this.visit = visit;
        this.orders = visit.admin().orders();
        this.order = orders.get(visit.id("order"));
        this.form = OrderForms.about(visit, order, OrderForms.facts(visit, order));
    }

    /** All that is left. Once that is nothing, it corrects the last parcel. */
    Form ship() {
        ShipmentView known =
                Whereabouts.unshippedOf(order) > 0 ? new ShipmentView(null, null) : OrderPage.shipmentOf(order);
        return tracked(known).sending(answers -> orders.ship(order.orderId(), trackingOf(answers)));
    }

    Form correct() {
        String shipmentId = visit.id("parcel");
        ParcelView parcel = Whereabouts.parcelsOf(order).stream()
                .filter(sent -> sent.shipmentId().equals(shipmentId))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("page"));
        return tracked(new ShipmentView(parcel.carrier(), parcel.trackingNumber()))
                .possibleIf(true)
                .sending(answers -> orders.correctShipment(order.orderId(), shipmentId, trackingOf(answers)));
    }

    Form part() {
        List<OrderItemView> left = order.items().stream()
                .filter(item -> Whereabouts.unshippedOf(item) > 0)
                .toList();
        for (OrderItemView item : left) {
            int most = Whereabouts.unshippedOf(item);
            form.asking(Field.units(LineFields.nameOf(item), item.name(), visit.say("parcel.left", most), most));
        }
        return tracked(new ShipmentView(null, null)).sending(answers -> {
            List<LineUnits> items = LineFields.read(form, answers, left);
            if (items.isEmpty()) {
                throw new Mistake(LineFields.nameOf(left.get(0)), "mistake.emptyParcel");
            }
            var request = new ParcelRequest(
                    items,
                    answers.textIfGiven("carrier"),
                    answers.textIfGiven("trackingNumber"),
                    answers.actor(),
                    answers.textIfGiven("reason"));
            orders.addShipment(order.orderId(), request, answers.key());
        });
    }

    private Form tracked(ShipmentView start) {
        return form.restingOn(start)
                .offering("carrier", TEXT, start.carrier())
                .offering("trackingNumber", TEXT, start.trackingNumber())
                .signedWithOptionalReason();
    }

    /** An empty text clears what was recorded. */
    private static ShipRequest trackingOf(Answers answers) {
        return new ShipRequest(
                answers.actor(),
                answers.textIfGiven("reason"),
                Objects.toString(answers.textIfGiven("carrier"), ""),
                Objects.toString(answers.textIfGiven("trackingNumber"), ""));
    }
}
