package dev.hanbeon.backoffice.cli;

import static java.util.stream.Collectors.joining;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.stack.scenarios.Shop;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** What the tests of the warehouse's sheets share. */
abstract class WarehouseTest extends ImportingTest {
    static final Recipient HOME = new Recipient("김하나", "01012345678", "06236", "서울 강남구 테헤란로 1", "3-1", "=문 앞");

    final HanbeonClient admin = HanbeonClient.local(desk.url());

    /** A paid order with a line for each quantity. */
    String order(String merchantOrderId, int... quantities) {
        String buyerId = shop.look(shop.order(1, false)).text("buyerId");
        List<PricedOrderRequest.Item> items = IntStream.of(quantities)
                .mapToObj(quantity -> new PricedOrderRequest.Item(shop.sku, quantity, "녹차", 1_000, null, null))
                .toList();
        String body = Json.write(
                Map.of("buyerId", buyerId, "merchantOrderId", merchantOrderId, "items", items, "recipient", HOME));
        String orderId = shop.operator
                .post("/admin/orders", Shop.freshKey(), body)
                .expect(201)
                .text("orderId");
        stack.settle();
        shop.pay(orderId);
        return orderId;
    }

    OrderStatus status(String orderId) {
        return admin.orders().get(orderId).status();
    }

    /** Each as its carrier, its number and its units, which are LINE:QUANTITY. */
    List<String> parcels(String orderId) {
        return admin.orders().get(orderId).shipments().stream()
                .map(parcel -> parcel.carrier() + " " + parcel.trackingNumber() + " "
                        + parcel.items().stream()
                                .map(item -> item.line() + ":" + item.quantity())
                                .collect(joining(",")))
                .toList();
    }

    /** Lets someone act just before the next call that starts so. */
    void before(String callStart, Runnable someone) {
        AtomicBoolean acted = new AtomicBoolean();
        desk.refused = call -> {
            if (call.startsWith(callStart) && !acted.getAndSet(true)) {
                someone.run();
            }
            return false;
        };
    }

    static List<String> column(List<List<String>> sheet, String title) {
        return sheet.stream()
                .skip(1)
                .map(row -> row.get(sheet.get(0).indexOf(title)))
                .toList();
    }
}
