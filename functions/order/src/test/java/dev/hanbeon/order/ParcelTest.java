package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderDeductionRequested;
import dev.hanbeon.contracts.events.OrderRestockRequested;
import dev.hanbeon.contracts.events.OrderShipped;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.contracts.events.ShippedItem;
import dev.hanbeon.contracts.events.StockDeducted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.Shipment;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No unit ships twice or after it was refunded, and none that has left goes back on sale by a cancellation. */
class ParcelTest {
    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;
    private final String id = paid(
            "{'sku':'TEA','name':'녹차','quantity':3,'unitPrice':1000},{'sku':'CUP','name':'잔','quantity':1,'unitPrice':2000}");
    private int keys;

    @Test
    void anOrderIsShippedOnceNoUnitIsLeft() {
        Reply first = parcel(tea(2) + ",'carrier':'한진','trackingNumber':'001'").expect(201);

        assertThat(shop.status(id)).isEqualTo("PREPARING");
        assertThat(unshipped()).containsExactly("1", "1");
        shop.cancel(id).expect(ErrorCode.ORDER_NOT_CANCELLABLE);
        shop.act(id, "deliver", "").expect(ErrorCode.ORDER_STATUS_CONFLICT);

        shop.act(id, "ship", "{'trackingNumber':'002'}").expect(200);

        JsonNode order = shop.seenByBuyer(id).json();
        assertThat(order.path("status").asText()).isEqualTo("SHIPPED");
        assertThat(order.at("/shipments/0")).isEqualTo(first.json());
        assertThat(order.at("/shipments/1/items"))
                .hasToString(Shop.json("[{'line':0,'quantity':1},{'line':1,'quantity':1}]"));
        assertThat(order.at("/shipment/trackingNumber").asText()).isEqualTo("002");
        assertThat(told(OrderShipped.class)).extracting(OrderShipped::complete).containsExactly(false, true);
        assertThat(found("001")).containsExactly(id);
        assertThat(found("002")).containsExactly(id);
        parcel(tea(1)).expect(ErrorCode.NOTHING_TO_SHIP);
    }

    @Test
    void aRepeatedKeyShipsNothingMore() {
        String path = "/admin/orders/" + id + "/shipments";
        String body = Shop.json("{" + tea(1) + "}");
        Reply first = shop.operator.post(path, "same", body).expect(201);

        assertThat(shop.operator.post(path, "same", body).expect(201).json()).isEqualTo(first.json());
        assertThat(unshipped()).containsExactly("2", "1");
        shop.operator.post(path, "same", "{}").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        shop.operator.post(path, body).expect(ErrorCode.IDEMPOTENCY_KEY_REQUIRED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'items':[] | INVALID_REQUEST",
                "'items':[{'line':0,'quantity':0}] | INVALID_REQUEST",
                "'items':[{'line':0,'quantity':2},{'line':0,'quantity':2}] | INVALID_REQUEST",
                "'trackingNumber':'' | INVALID_REQUEST",
                "'items':[{'line':2,'quantity':1}] | UNKNOWN_LINE",
                "'items':[{'line':1,'quantity':1},{'line':0,'quantity':2147483647}] | SHIPMENT_EXCEEDS_LINE"
            })
    void aBadParcelChangesNothing(String fields, ErrorCode code) {
        List<Row> before = harness.rows();
        parcel(fields).expect(code);
        assertThat(harness.rows()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"parcel,SHIPMENT_EXCEEDS_LINE", "return,SHIPMENT_EXCEEDS_LINE", "cancel,ORDER_STATUS_CONFLICT"})
    void aParcelThatLosesARaceDecidesAgain(String rival, ErrorCode code) {
        harness.store().beforeNextCommit(() -> {
            switch (rival) {
                case "parcel" -> parcel(tea(2)).expect(201);
                case "return" -> shop.refund(id, tea(2) + ",'restock':true").expect(202);
                default -> shop.cancel(id).expect(200);
            }
        });

        parcel(tea(2)).expect(code);
    }

    @Test
    void aReturnOfUnshippedUnitsThatLosesToTheirParcelIsRefused() {
        harness.store().beforeNextCommit(() -> parcel(tea(3)).expect(201));

        shop.refund(id, "'items':[{'line':0,'quantity':1,'shipped':false}],'restock':true")
                .expect(ErrorCode.RETURN_EXCEEDS_LINE);
    }

    @Test
    void aReturnTakesUnshippedUnitsFirstAndTheLastOfThemCompletesTheOrder() {
        parcel("'items':[{'line':0,'quantity':2},{'line':1,'quantity':1}]").expect(201);

        Reply refund = shop.refund(id, tea(2) + ",'restock':false").expect(202);

        assertThat(refund.json().at("/items/0/shippedQuantity").asInt()).isEqualTo(1);
        assertThat(shop.status(id)).isEqualTo("SHIPPED");
        assertThat(told(OrderShipped.class))
                .as("the shop hears at once, although the money has yet to go back")
                .extracting(told -> told.shipmentId() + " " + told.revision() + " " + told.complete())
                .containsExactly("s1 1 false", "s1 2 true");
        shop.act(id, "deliver", "").expect(200);
    }

    @Test
    void aUnitThatShippedAndCameBackDoesNotBlockTheRest() {
        parcel(tea(1)).expect(201);
        String shipped = "'items':[{'line':0,'quantity':1,'shipped':true}],'restock':true";

        shop.refund(id, shipped).expect(202);

        shop.refund(id, shipped).expect(ErrorCode.RETURN_EXCEEDS_LINE);
        assertThat(unshipped()).containsExactly("2", "1");
        parcel(tea(2)).expect(201);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCancellationNamesWhatIsStillWithTheBuyer(boolean byOperator) {
        parcel(tea(2)).expect(201);
        shop.refund(id, "'items':[{'line':0,'quantity':1,'shipped':true}],'restock':true,'amount':0")
                .expect(202);

        if (byOperator) {
            shop.act(id, "cancel", "{'actor':'desk'}").expect(200);
        } else {
            harness.deliver(Shop.refunded(id, "console-1", RefundOrigin.CONSOLE, 5000, 0));
        }

        assertThat(told(OrderCancelled.class))
                .singleElement()
                .extracting(OrderCancelled::shippedItems)
                .isEqualTo(List.of(new ShippedItem(0, "TEA", 1)));
        assertThat(unshipped()).containsExactly("0", "0");
    }

    @Test
    void aRefundOfEverythingThatNamesNoUnitsRestocksOnlyTheUnshipped() {
        parcel(tea(2)).expect(201);

        shop.refund(id, "'amount':5000,'restock':true").expect(202);

        assertThat(told(OrderRestockRequested.class).get(0).items())
                .containsExactly(new ReturnedItem(0, "TEA", 1, true), new ReturnedItem(1, "CUP", 1, true));
    }

    @Test
    void everyCorrectionIsAnnouncedUnderAHigherRevision() {
        String path = "/admin/orders/" + id + "/shipments/"
                + parcel(tea(1) + ",'trackingNumber':'A'").text("shipmentId");

        Stream.of("B", "B", "A")
                .forEach(number -> shop.operator
                        .put(path, "{\"trackingNumber\":\"" + number + "\"}")
                        .expect(200));

        assertThat(told(OrderShipped.class))
                .extracting(told -> told.revision() + told.trackingNumber())
                .containsExactly("1A", "2B", "3A");
        assertThat(found("B")).isEmpty();
        shop.operator.put(path + "0", "{}").expect(ErrorCode.NOT_FOUND);
    }

    @Test
    void inventoryIsToldUntilItAnswersForTheLastParcel() {
        parcel(tea(1)).expect(201);
        parcel(tea(1)).expect(201);
        var one = new OrderDeductionRequested.Departure(1, harness.clock().instant());
        harness.deliver(new StockDeducted(id, 1));
        harness.takeEvents();

        harness.clock().advance(Duration.ofMinutes(1));
        harness.sweep();

        assertThat(harness.takeEvents())
                .containsExactly(new OrderDeductionRequested(
                        id, List.of(new OrderDeductionRequested.Item("TEA", 2, List.of(one, one)))));
        assertThat(shop.operator.get("/admin/deductions").json().findValuesAsText("orderId"))
                .containsExactly(id);

        harness.deliver(new StockDeducted(id, 2));
        harness.clock().advance(Duration.ofDays(1));
        harness.sweep();

        assertThat(harness.takeEvents()).isEmpty();
        assertThat(shop.operator.get("/admin/deductions").json().path("items")).isEmpty();
        assertThat(harness.measured(Metric.OLDEST_AGE_SECONDS, "order-wait")).containsExactly(60.0, 0.0);
    }

    @Test
    void theLastParcelThatFitsTheRowMustHoldTheRest() {
        String wide = paid(fifty(
                line -> "{'sku':'S" + line + "','name':'" + "가".repeat(255) + "','quantity':10000,'unitPrice':1}"));
        String path = "/admin/orders/" + wide + "/shipments";
        String body = Shop.json("{'items':[" + fifty(line -> "{'line':" + line + ",'quantity':200}") + "],'carrier':'"
                + "택".repeat(100) + "'}");
        IntStream.range(1, 50)
                .forEach(number ->
                        shop.operator.post(path, "wide-" + number, body).expect(201));

        shop.operator.post(path, "short", Shop.json("{" + tea(1) + "}")).expect(ErrorCode.TOO_MANY_SHIPMENTS);
        shop.operator.post(path, "last", body).expect(201);

        assertThat(shop.status(wide)).isEqualTo("SHIPPED");
        assertThat(Json.write(stored(wide).parcels()).getBytes(StandardCharsets.UTF_8).length)
                .isLessThan(110_000);
    }

    @Test
    void anEarlierReleasesParcelHeldAllButWhatHadComeBackBeforeIt() {
        shop.refund(id, tea(1) + ",'restock':true").expect(202);
        parcel("'trackingNumber':'7'").expect(201);
        shop.refund(id, tea(1) + ",'restock':true").expect(202);
        JsonNode parcels = shop.seenByBuyer(id).json().path("shipments");
        long version = harness.store().get(Order.keyOf(id)).orElseThrow().version();
        Order unlisted = stored(id).withParcels(null).withShipment(new Shipment(null, "7"));
        harness.store().commit(List.of(new Write.Put(RowType.encode(unlisted, version + 1), version)));
        assertThat(shop.seenByBuyer(id).json().path("shipments")).hasSize(1);

        harness.sweep();

        assertThat(shop.seenByBuyer(id).json().path("shipments")).isEqualTo(parcels);
    }

    private static String fifty(IntFunction<String> item) {
        return IntStream.range(0, 50).mapToObj(item).collect(Collectors.joining(","));
    }

    private Order stored(String orderId) {
        return Order.TYPE.decode(harness.store().get(Order.keyOf(orderId)).orElseThrow());
    }

    private String paid(String items) {
        Reply order = shop.priced("{'buyerId':'buyer','items':[" + items + "]}").expect(201);
        String orderId = order.text("orderId");
        harness.deliver(new StockReserved(orderId));
        harness.deliver(new PaymentCompleted(orderId, order.number("amount")));
        harness.takeEvents();
        return orderId;
    }

    private static String tea(int quantity) {
        return "'items':[{'line':0,'quantity':" + quantity + "}]";
    }

    private Reply parcel(String fields) {
        return shop.operator.post(
                "/admin/orders/" + id + "/shipments", "parcel-" + keys++, Shop.json("{" + fields + "}"));
    }

    private List<String> unshipped() {
        return shop.seenByOperator(id).json().findValuesAsText("unshippedQuantity");
    }

    private List<String> found(String number) {
        return shop.operator
                .get("/admin/orders?trackingNumber=" + number)
                .json()
                .findValuesAsText("orderId");
    }

    private <E> List<E> told(Class<E> type) {
        return harness.takeEvents().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
