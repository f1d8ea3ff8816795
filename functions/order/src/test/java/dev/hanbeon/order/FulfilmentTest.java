package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderDisputeNoted;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentDisputed;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.TrackingReference;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What keeps an order in the shop, and how it is traced once it has left. */
class FulfilmentTest {
    private static final String ITS_UNIT = "'amount':100,'restock':true,'items':[{'line':0,'quantity':1}]";

    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    @ParameterizedTest
    @CsvSource({"PAID,prepare", "PREPARING,prepare", "PREPARING,ship"})
    void anOrderWhoseUnitsAreAllReturnedGoesNoFurther(Order.Status status, String step) {
        String id = shop.orderIn(status);
        shop.refund(id, ITS_UNIT).expect(202);

        shop.act(id, step, "").expect(ErrorCode.NOTHING_TO_SHIP);
        assertThat(shop.seenByOperator(id).text("blockedBy")).isEqualTo("NOTHING_TO_SHIP");
        assertThat(shop.status(id)).isEqualTo(status.name());
    }

    @Test
    void aReturnThatRacesTheShipmentStopsIt() {
        String id = shop.orderIn(Order.Status.PREPARING);
        harness.store().beforeNextCommit(() -> shop.refund(id, ITS_UNIT).expect(202));

        shop.act(id, "ship", "").expect(ErrorCode.NOTHING_TO_SHIP);
    }

    @ParameterizedTest
    @CsvSource({"PAID,prepare", "PREPARING,ship"})
    void aDisputeHoldsTheOrderUntilALaterWordEndsIt(Order.Status status, String step) {
        String id = shop.orderIn(status);
        PaymentDisputed opened = new PaymentDisputed(id, 1, PRICE);
        harness.deliver(opened);

        assertThat(shop.act(id, step, "").expect(ErrorCode.CHARGE_DISPUTED).number("disputedAmount"))
                .isEqualTo(PRICE);
        assertThat(shop.seenByOperator(id).number("disputedAmount")).isEqualTo(PRICE);
        assertThat(shop.seenByBuyer(id).json().toString()).doesNotContainIgnoringCase("dispute");

        harness.takeEvents();
        harness.deliver(new PaymentDisputed(id, 2, 0));
        harness.deliver(opened);

        assertThat(harness.takeEvents()).containsExactly(new OrderDisputeNoted(id, 2), new OrderDisputeNoted(id, 1));
        assertThat(shop.seenByOperator(id).json().path("history").findValuesAsText("step"))
                .endsWith("DISPUTED", "DISPUTE_ENDED");
        assertThat(shop.act(id, step, "").expect(200).json().has("disputedAmount"))
                .isFalse();
    }

    @Test
    void aDisputeThatOvertakesItsChargeStillHolds() {
        String id = shop.orderIn(Order.Status.AWAITING_PAYMENT);
        harness.deliver(new PaymentDisputed(id, 1, PRICE));
        harness.deliver(new PaymentCompleted(id, PRICE));

        shop.act(id, "prepare", "").expect(ErrorCode.CHARGE_DISPUTED);
    }

    @Test
    void anOrderThatHasLeftIsStillTrackedAndDelivered() {
        String id = shop.orderIn(Order.Status.SHIPPED);
        harness.deliver(new PaymentDisputed(id, 1, PRICE));
        shop.refund(id, ITS_UNIT).expect(202);

        shop.act(id, "ship", "{'trackingNumber':'1'}").expect(200);
        shop.act(id, "deliver", "").expect(200);
    }

    @Test
    void anEmptyTrackingNumberClearsItAndAnAbsentOneKeepsIt() {
        String id = shipped("6012");

        assertThat(shop.act(id, "ship", "{'carrier':'한진'}").text("shipment/trackingNumber"))
                .isEqualTo("6012");
        assertThat(shop.act(id, "ship", "{'trackingNumber':''}").json().path("shipment"))
                .hasToString("{\"carrier\":\"한진\"}");
        assertThat(shop.act(id, "ship", "{'carrier':''}").expect(200).json().has("shipment"))
                .isFalse();
        assertThat(found("6012")).isEmpty();
        shop.act(id, "ship", "{'trackingNumber':' '}").expect(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aTrackingNumberFindsTheOrdersThatHaveItHoweverItIsGrouped() {
        String first = shipped("ee-6012 34");
        harness.clock().advance(Duration.ofSeconds(1));
        String second = shipped("7");
        shop.act(second, "ship", "{'trackingNumber':'EE601234'}").expect(200);

        assertThat(found("EE6012-34")).containsExactly(first, second);
        assertThat(found("7")).isEmpty();
        Reply page = shop.operator.get("/admin/orders?trackingNumber=EE601234&limit=1");
        assertThat(found("EE601234&cursor=" + page.text("next"))).containsExactly(second);

        shop.act(second, "ship", "{'trackingNumber':'7'}").expect(200);
        assertThat(found("7")).containsExactly(second);
        shop.operator.get("/admin/orders?trackingNumber=7&status=SHIPPED").expect(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void anOrderThatShippedBeforeNumbersWereIndexedIsFoundAfterASweep() {
        String id = shipped("6012");
        harness.rows().stream()
                .filter(row -> row.type().equals(TrackingReference.TYPE.name()))
                .forEach(row -> harness.store().delete(row.key()));
        assertThat(found("6012")).isEmpty();

        harness.sweep();

        assertThat(found("6012")).containsExactly(id);
    }

    private String shipped(String trackingNumber) {
        String id = shop.orderIn(Order.Status.PREPARING);
        shop.act(id, "ship", "{'carrier':'우체국','trackingNumber':'" + trackingNumber + "'}")
                .expect(200);
        return id;
    }

    private List<String> found(String query) {
        return shop.operator
                .get("/admin/orders?trackingNumber=" + query)
                .expect(200)
                .json()
                .findValuesAsText("orderId");
    }
}
