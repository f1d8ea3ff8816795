package dev.hanbeon.order.api;

import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.order.ShipRequest;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.Orders;
import dev.hanbeon.order.lifecycle.Shipment;
import dev.hanbeon.order.lifecycle.Transition;
import dev.hanbeon.order.recipient.RecipientFields;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What buyers and operators do to an order. A repeat changes nothing and is answered like the first. */
public final class OrderActions {
    static final Text TRACKING = Text.line(100);

    private static final Text TRACKING_OR_EMPTY = new Text(
                    text -> text.isEmpty() || TRACKING.allows(text), TRACKING.description() + ", or empty to clear it")
            .spelled(TRACKING.spelling());

    private OrderActions() {}

    public static Response cancelAsBuyer(Ports ports, Request request) {
        request.noBody();
        return act(ports, request, order -> order.cancelAsBuyer(ports.now()));
    }

    public static Response cancelAsOperator(Ports ports, Request request) {
        CancelRequest asked = request.body(body -> new CancelRequest(
                body.text("actor", Text.ACTOR), body.optionalText("reason", Text.REASON), body.flag("restock", true)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        return act(ports, request, order -> order.cancelAsOperator(Boolean.TRUE.equals(asked.restock()), by));
    }

    public static Response changeRecipientAsBuyer(Ports ports, Request request) {
        Recipient recipient = request.body(RecipientFields::read);
        return act(ports, request, order -> order.sendTo(recipient, ports.now(), null));
    }

    public static Response changeRecipientAsOperator(Ports ports, Request request) {
        return act(ports, request, request.body(body -> {
            Recipient recipient = RecipientFields.read(body);
            Audit by = Audit.optional(request, body, ports.now());
            return order -> order.sendTo(recipient, by.at(), by);
        }));
    }

    public static Response prepare(Ports ports, Request request) {
        return fulfil(ports, request, Order::prepare);
    }

    public static Response ship(Ports ports, Request request) {
        ShipRequest asked = request.body(body -> new ShipRequest(
                body.optionalText("actor", Text.ACTOR),
                body.optionalText("reason", Text.REASON),
                body.optionalText("carrier", TRACKING_OR_EMPTY),
                body.optionalText("trackingNumber", TRACKING_OR_EMPTY)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        return act(ports, request, order -> order.ship(new Shipment(asked.carrier(), asked.trackingNumber()), by));
    }

    public static Response deliver(Ports ports, Request request) {
        return fulfil(ports, request, Order::deliver);
    }

    private static Response fulfil(Ports ports, Request request, BiFunction<Order, Audit, Transition> step) {
        Audit by = request.body(body -> Audit.optional(request, body, ports.now()));
        return act(ports, request, order -> step.apply(order, by));
    }

    private static Response act(Ports ports, Request request, Function<Order, Transition> action) {
        Order after = ports.transact(tx -> {
            Order order = OrderQueries.visible(request, tx.get(Order.TYPE, Order.keyOf(request.orderId())));
            return Orders.apply(tx, order, action.apply(order));
        });
        return Response.ok(OrderQueries.view(ports, request, after));
    }
}
