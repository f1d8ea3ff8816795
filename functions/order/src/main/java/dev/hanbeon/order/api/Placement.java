package dev.hanbeon.order.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.OrderTerms;
import dev.hanbeon.order.lifecycle.Transition;
import dev.hanbeon.order.shipping.ShippingFee;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The two ways to create an order, and a quote of each. */
public final class Placement {
    private Placement() {}

    public static Response fromPriceList(Ports ports, Request request) {
        Idempotency.requireKey(request);
        CartRequest cart = request.body(PlacementRequests::readCart);
        return place(ports, request, cart.recipient(), till -> till.fromPriceList(request.buyerId(), cart));
    }

    public static Response pricedByShop(Ports ports, Request request) {
        Idempotency.requireKey(request);
        PricedOrderRequest priced = request.body(PlacementRequests::readPricedOrder);
        return place(ports, request, priced.recipient(), till -> till.pricedByShop(priced));
    }

    public static Response quoteFromPriceList(Ports ports, Request request) {
        String buyerId = request.buyerId();
        CartRequest cart = request.body(PlacementRequests::readCart);
        return Response.ok(ports.rehearse(tx -> {
            OrderTerms terms = new Till(ports, tx, ports.ids().next()).fromPriceList(buyerId, cart);
            return OrderViews.quoteOf(
                    terms,
                    terms.bill().fees().isEmpty() ? null : ShippingFee.read(tx).freeFrom());
        }));
    }

    public static Response quotePricedByShop(Ports ports, Request request) {
        PricedOrderRequest priced = request.body(PlacementRequests::readPricedOrder);
        OrderTerms terms = ports.rehearse(tx -> new Till(ports, tx, ports.ids().next()).pricedByShop(priced));
        return Response.ok(OrderViews.quoteOf(terms, null));
    }

    private static Response place(
            Ports ports, Request request, @Nullable Recipient recipient, Function<Till, OrderTerms> pricing) {
        String orderId = ports.ids().next();
        Response stored = Idempotency.once(ports, request, tx -> {
            OrderTerms terms = pricing.apply(new Till(ports, tx, orderId));
            Audit by = request.isAdmin() ? Audit.of(request, tx.now()) : null;
            Transition placed = Order.place(
                    orderId, terms, recipient, by, tx.now(), tx.settings().orderTimeout());
            Order order = placed.order();
            tx.put(order);
            placed.events().forEach(tx::emit);
            return Response.json(
                    201, request.isAdmin() ? OrderViews.forOperator(order, null) : OrderViews.forBuyer(order));
        });
        return recipient == null ? stored : withRecipient(ports, stored, orderId, recipient);
    }

    /**
     * The stored reply holds no recipient. A repeat has the same body as the first request, so its own recipient is the
     * first reply's, whatever the order's is by now. Once that has been erased, no reply shows one.
     */
    private static Response withRecipient(Ports ports, Response stored, String newOrderId, Recipient recipient) {
        ObjectNode reply = (ObjectNode) Json.tree(stored.body());
        String orderId = reply.required("orderId").asText();
        boolean erased = !orderId.equals(newOrderId)
                && ports.rows()
                        .get(Order.TYPE, Order.keyOf(orderId))
                        .map(Order::recipient)
                        .isEmpty();
        return erased ? stored : Response.json(stored.status(), reply.putPOJO("recipient", recipient));
    }
}
