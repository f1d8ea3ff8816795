package dev.hanbeon.order.api;

import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.Orders;
import dev.hanbeon.order.lifecycle.Shipment;
import dev.hanbeon.order.lifecycle.Transition;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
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
        return act(ports, request, request.body(body -> {
            Audit by = Audit.withActor(request, body, ports.now());
            boolean restock = body.flag("restock", true);
            return order -> order.cancelAsOperator(restock, by);
        }));
    }

    public static Response prepare(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.optional(request, body, ports.now()));
        return act(ports, request, order -> order.prepare(by));
    }

    public static Response ship(Ports ports, Request request) {
        return act(ports, request, request.body(body -> {
            Audit by = Audit.optional(request, body, ports.now());
            Shipment.Correction given = new Shipment.Correction(
                    body.optionalText("carrier", TRACKING_OR_EMPTY),
                    body.optionalText("trackingNumber", TRACKING_OR_EMPTY));
            return order -> order.ship(given, by);
        }));
    }

    public static Response deliver(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.optional(request, body, ports.now()));
        return act(ports, request, order -> order.deliver(by));
    }

    private static Response act(Ports ports, Request request, Function<Order, Transition> action) {
        Order after = ports.transact(tx -> {
            Order order = OrderQueries.visible(request, tx.get(Order.TYPE, Order.keyOf(request.orderId())));
            return Orders.apply(tx, order, action.apply(order));
        });
        return Response.ok(OrderQueries.view(ports, request, after));
    }
}
