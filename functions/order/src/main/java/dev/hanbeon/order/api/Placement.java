package dev.hanbeon.order.api;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.order.coupon.Coupon;
import dev.hanbeon.order.coupon.Redemption;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.OrderTerms;
import dev.hanbeon.order.lifecycle.Transition;
import dev.hanbeon.order.pricelist.Product;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.order.pricing.OrderName;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two ways to create an order. */
public final class Placement {
    private static final Text ORDER_NAME = Text.line(1000);

    private record Wanted(String sku, int quantity) {}

    private record Cart(
            List<Wanted> items,
            List<String> couponCodes,
            @Nullable Long expectedAmount) {}

    private record Priced(OrderTerms purchase, @Nullable Long expectedAmount) {}

    private Placement() {}

    public static Response fromPriceList(Ports ports, Request request) {
        Idempotency.requireKey(request);
        Cart cart = request.body(Placement::readCart);
        String buyerId = request.principal();
        String orderId = ports.ids().next();
        return Idempotency.once(ports, request, tx -> {
            Bill listed = new Bill(price(tx, cart.items()), List.of());
            listed.refuseIfTooLarge();
            long discount =
                    new Redemption(tx, ports.ids(), orderId, buyerId).spend(cart.couponCodes(), listed.amount());
            Bill bill = listed.discountedBy(discount);
            OrderTerms purchase = new OrderTerms(buyerId, null, OrderName.of(bill.lines()), bill, cart.couponCodes());
            return Response.json(
                    201, OrderViews.forBuyer(place(tx, orderId, new Priced(purchase, cart.expectedAmount()), null)));
        });
    }

    public static Response pricedByShop(Ports ports, Request request) {
        Idempotency.requireKey(request);
        Priced priced = request.body(body -> new Priced(readPurchase(body), readExpectedAmount(body)));
        OrderTerms purchase = priced.purchase();
        purchase.bill().refuseIfTooLarge();
        String orderId = ports.ids().next();
        return Idempotency.once(ports, request, tx -> {
            // First, so that a shop's retry learns of its order whatever has happened to the products since.
            if (purchase.merchantOrderId() != null) {
                MerchantReference.take(tx, ports.rows(), purchase.merchantOrderId(), orderId);
            }
            productsOnSale(
                    tx, purchase.bill().lines().stream().map(OrderLine::sku).toList());
            Order order = place(tx, orderId, priced, Audit.of(request, tx.now()));
            return Response.json(201, OrderViews.forOperator(order, null));
        });
    }

    private static Order place(Tx tx, String orderId, Priced priced, @Nullable Audit by) {
        OrderTerms purchase = priced.purchase();
        purchase.bill().refuseIfTooSmall();
        long amount = purchase.bill().amount();
        Long expected = priced.expectedAmount();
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

    private static List<OrderLine> price(Tx tx, List<Wanted> items) {
        Map<String, Product> products =
                productsOnSale(tx, items.stream().map(Wanted::sku).toList());
        List<OrderLine> lines = new ArrayList<>();
        for (Wanted item : items) {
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

    private static Cart readCart(Fields body) {
        List<Wanted> items = body.objects("items", 1, Limits.MAX_LINES, Placement::readWanted);
        List<String> codes = body.texts("couponCodes", 0, Redemption.MAX_CODES, Coupon.CODE).stream()
                .map(Coupon::normalize)
                .toList();
        for (int i = 0; i < codes.size(); i++) {
            if (codes.indexOf(codes.get(i)) < i) {
                throw body.invalid("couponCodes[" + i + "]", "repeats an earlier code");
            }
        }
        return new Cart(items, codes, readExpectedAmount(body));
    }

    private static @Nullable Long readExpectedAmount(Fields body) {
        return body.optionalInteger("expectedAmount", 0, Limits.MAX_WON);
    }

    private static Wanted readWanted(Fields item) {
        return new Wanted(item.text("sku", Text.SKU), (int) item.integer("quantity", 1, Limits.MAX_QUANTITY));
    }

    private static OrderTerms readPurchase(Fields body) {
        String buyerId = body.text("buyerId", Text.BUYER_ID);
        List<OrderLine> lines = body.objects("items", 1, Limits.MAX_LINES, Placement::readLine);
        List<OrderFee> fees = body.objects(
                "fees",
                0,
                Limits.MAX_FEES,
                fee -> new OrderFee(fee.text("name", Limits.NAME), fee.integer("amount", 0, Limits.MAX_WON)));
        String orderName = body.optionalText("orderName", ORDER_NAME);
        return new OrderTerms(
                buyerId,
                body.optionalText("merchantOrderId", MerchantReference.ID),
                orderName == null ? OrderName.of(lines) : OrderName.of(orderName),
                new Bill(lines, fees),
                List.of());
    }

    private static OrderLine readLine(Fields item) {
        Wanted wanted = readWanted(item);
        String name = item.text("name", Limits.NAME);
        long unitPrice = item.integer("unitPrice", 0, Limits.MAX_WON);
        long discount =
                item.has("discountAmount") ? item.integer("discountAmount", 0, unitPrice * wanted.quantity()) : 0;
        return Bill.line(wanted.sku(), name, wanted.quantity(), unitPrice, discount, item.flag("taxFree", false));
    }
}
