package dev.hanbeon.order.api;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.order.coupon.Redemption;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.OrderTerms;
import dev.hanbeon.order.lifecycle.Transition;
import dev.hanbeon.order.pricelist.Product;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.order.pricing.OrderName;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two ways to create an order. */
public final class Placement {
    private Placement() {}

    public static Response fromPriceList(Ports ports, Request request) {
        Idempotency.requireKey(request);
        CartRequest cart = request.body(PlacementRequests::readCart);
        List<String> codes = requireNonNullElse(cart.couponCodes(), List.of());
        String buyerId = request.principal();
        String orderId = ports.ids().next();
        return Idempotency.once(ports, request, tx -> {
            Bill listed = new Bill(price(tx, cart.items()), List.of());
            listed.refuseIfTooLarge();
            long discount = new Redemption(tx, ports.ids(), orderId, buyerId).spend(codes, listed.amount());
            Bill bill = listed.discountedBy(discount);
            OrderTerms purchase = new OrderTerms(buyerId, null, OrderName.of(bill.lines()), bill, codes);
            return Response.json(201, OrderViews.forBuyer(place(tx, orderId, purchase, cart.expectedAmount(), null)));
        });
    }

    public static Response pricedByShop(Ports ports, Request request) {
        Idempotency.requireKey(request);
        PricedOrderRequest priced = request.body(PlacementRequests::readPricedOrder);
        OrderTerms purchase = termsOf(priced);
        purchase.bill().refuseIfTooLarge();
        String orderId = ports.ids().next();
        return Idempotency.once(ports, request, tx -> {
            // First, so that a shop's retry learns of its order whatever has happened to the products since.
            if (purchase.merchantOrderId() != null) {
                MerchantReference.take(tx, ports.rows(), purchase.merchantOrderId(), orderId);
            }
            productsOnSale(
                    tx, purchase.bill().lines().stream().map(OrderLine::sku).toList());
            Order order = place(tx, orderId, purchase, priced.expectedAmount(), Audit.of(request, tx.now()));
            return Response.json(201, OrderViews.forOperator(order, null));
        });
    }

    private static Order place(
            Tx tx, String orderId, OrderTerms purchase, @Nullable Long expected, @Nullable Audit by) {
        purchase.bill().refuseIfTooSmall();
        long amount = purchase.bill().amount();
        if (expected != null && expected != amount) {
            throw Problem.about(ErrorCode.PRICE_CHANGED, "expectedAmount", "is not the total of " + amount + " won")
                    .with("amount", amount);
        }
        Transition placed =
                Order.place(orderId, purchase, by, tx.now(), tx.settings().orderTimeout());
        tx.put(placed.order());
        placed.events().forEach(tx::emit);
        return placed.order();
    }

    /**
     * Those of the SKUs that are on the price list, or a refusal if one of them is off sale. Products are read but not
     * guarded: in a flash sale every order would otherwise contend for one row.
     */
    private static Map<String, Product> productsOnSale(Tx tx, List<String> skus) {
        Map<String, Product> products = Product.readAll(tx, skus);
        for (int i = 0; i < skus.size(); i++) {
            String sku = skus.get(i);
            Product product = products.get(sku);
            if (product != null && !product.isOnSale()) {
                throw Problem.about(ErrorCode.NOT_ON_SALE, "items[" + i + "].sku", "is not on sale: " + sku)
                        .with("sku", sku);
            }
        }
        return products;
    }

    private static List<OrderLine> price(Tx tx, List<CartRequest.Item> items) {
        Map<String, Product> products =
                productsOnSale(tx, items.stream().map(CartRequest.Item::sku).toList());
        List<OrderLine> lines = new ArrayList<>();
        for (CartRequest.Item item : items) {
            Product product = products.get(item.sku());
            if (product == null) {
                throw Problem.about(
                        ErrorCode.UNKNOWN_SKU,
                        "items[" + lines.size() + "].sku",
                        "is not on the price list: " + item.sku());
            }
            lines.add(Bill.line(item.sku(), product.name(), item.quantity(), product.price(), 0, product.taxFree()));
        }
        return lines;
    }

    private static OrderTerms termsOf(PricedOrderRequest priced) {
        List<OrderLine> lines = priced.items().stream().map(Placement::lineOf).toList();
        String orderName = priced.orderName() == null ? OrderName.of(lines) : OrderName.of(priced.orderName());
        Bill bill = new Bill(lines, requireNonNullElse(priced.fees(), List.of()));
        return new OrderTerms(priced.buyerId(), priced.merchantOrderId(), orderName, bill, List.of());
    }

    private static OrderLine lineOf(PricedOrderRequest.Item item) {
        long discount = requireNonNullElse(item.discountAmount(), 0L);
        boolean taxFree = Boolean.TRUE.equals(item.taxFree());
        return Bill.line(item.sku(), item.name(), item.quantity(), item.unitPrice(), discount, taxFree);
    }
}
