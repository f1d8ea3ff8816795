package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A form acts only on the row that it showed, and claims only what it did. */
class StaleFormsTest extends OfficeTest {
    @Test
    void ofTwoTabsThatReturnOneUnitTheSecondIsStopped() {
        String orderId = office.paidOrder(3);
        Visitor.Seen first =
                office.order(orderId).press("Refund").send("line0", "1", "restock", "true", "reason", "Why");
        Visitor.Seen second =
                office.order(orderId).press("Refund").send("line0", "1", "restock", "true", "reason", "Why");

        first.sendAndSucceed("actor", "Mina");
        Visitor.Seen stopped = second.send();
        stack.settle();

        assertThat(stopped.text()).contains("has changed", "Mina", "Can be refunded ₩24,000");
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        assertThat(shop.available()).isEqualTo(48);
    }

    @Test
    void aRefundThatLosesARaceAfterTheConsolesCheckIsStoppedByTheApi() {
        String orderId = office.paidOrder(3);
        Visitor.Seen form = office.order(orderId).press("Refund");
        office.race(
                "POST /admin/orders/" + orderId + "/refunds",
                () -> shop.refund(orderId, "'amount':5000").expect(202));

        Visitor.Seen stopped = form.send("refundAmount", "5000", "reason", "Why");
        stack.settle();

        assertThat(stopped.text()).contains("has changed", "Can be refunded ₩31,000");
        assertThat(shop.refundsAtToss()).containsExactly(5_000L);
    }

    @Test
    void anEditOfACouponDoesNotEnableItAgain() {
        Visitor.Seen first = visitor.open("/console/do/edit-coupon?code=" + shop.coupon);
        visitor.open("/console/do/edit-coupon?code=" + shop.coupon).sendAndSucceed("enabled", "");

        Visitor.Seen stopped = first.send("maxUses", "7");
        assertThat(stopped.text()).contains("has changed", "Disabled");
        stopped.sendAndSucceed();

        JsonNode coupon = shop.operator.get("/admin/coupons/" + shop.coupon).json();
        assertThat(coupon.path("enabled").asBoolean()).isFalse();
        assertThat(coupon.path("maxUses").asLong()).isEqualTo(7);
    }

    @Test
    void aRenameThatRacesAChangeOfPriceKeepsTheNewPrice() {
        String route = "/admin/products/" + shop.sku;
        Visitor.Seen form = visitor.open("/console/do/edit-product?sku=" + shop.sku);
        office.race(
                "PUT " + route,
                () -> shop.operator
                        .put(route, "{\"name\":\"차\",\"price\":15000}")
                        .expect(200));

        Visitor.Seen stopped = form.send("name", "Green tea");
        assertThat(stopped.text()).contains("has changed", "₩15,000");
        stopped.sendAndSucceed();

        assertThat(shop.operator.get(route).number("price")).isEqualTo(15_000);
        assertThat(shop.operator.get(route).text("name")).isEqualTo("Green tea");
    }

    @Test
    void aSecondPayoutIsToldWhoRecordedTheFirst() {
        String orderId = office.orderWithFailedRefund();
        Visitor.Seen second = office.order(orderId).press("Paid another way");
        office.order(orderId)
                .press("Paid another way")
                .sendAndSucceed("evidence", "Transfer 1", "observedAt", office.now(), "reason", "Why", "actor", "Mina");

        Visitor.Seen stopped = second.send("evidence", "Transfer 2", "observedAt", office.now(), "reason", "Why");

        assertThat(stopped.text(".notice")).contains("Nothing was done", "Mina");
        assertThat(stopped.text("aside")).contains("Succeeded", "Transfer 1");
        assertThat(stopped.html.select(".notice.good, #send:not([disabled])")).isEmpty();
    }

    @Test
    void aPayoutOfWhatTossHasRefundedMeanwhileIsRefused() {
        String orderId = office.orderWithFailedRefund();
        Visitor.Seen form = office.order(orderId).press("Paid another way");
        office.allowCancels(orderId);
        stack.toss().consoleCancel(shop.payment(orderId).text("approval/paymentKey"), 12_000);

        Visitor.Seen stopped = form.send("evidence", "Transfer", "observedAt", office.now(), "reason", "Why");
        stack.settle();

        assertThat(stopped.text(".notice")).contains("Toss has refunded ₩12,000");
        assertThat(shop.payment(orderId).number("refundedAmount")).isEqualTo(12_000);
    }

    @Test
    void aPartialPayoutAsksWhetherTossHasRefundedTheSameMoney() {
        String orderId = office.orderWithFailedPartialRefund();
        office.allowCancels(orderId);
        stack.toss().consoleCancel(shop.payment(orderId).text("approval/paymentKey"), 5_000);

        assertThat(office.order(orderId).press("Retry").send("reason", "Why").text(".notice"))
                .contains("Toss has refunded ₩5,000");
        Visitor.Seen asked = office.order(orderId)
                .press("Paid another way")
                .send("evidence", "Transfer", "observedAt", office.now(), "reason", "Why");
        assertThat(asked.text(".notice")).contains("Toss has refunded ₩5,000", "lower the amount");
        asked.sendAndSucceed("paidAmount", "0");
        stack.settle();

        assertThat(shop.payment(orderId).number("refundedAmount")).isEqualTo(5_000);
    }

    @Test
    void neitherAStaleFormNorAStaleButtonRetriesARefundThatHasSucceeded() {
        String orderId = office.orderWithFailedRefund();
        Visitor.Seen page = office.order(orderId);
        Visitor.Seen form = page.press("Retry");
        office.allowCancels(orderId);
        shop.retryRefund(orderId, "full");
        stack.advance(Duration.ofMinutes(1));

        assertThat(form.send("reason", "Why").text()).contains("Nothing was done", "Succeeded");
        assertThat(page.press("Retry").send("reason", "Why").text()).contains("cannot be done", "Succeeded");
        assertThat(office.calls).noneMatch(call -> call.endsWith("/retry"));
    }

    @Test
    void aStaleCancellationShowsWhatBecameOfTheUnits() {
        String orderId = office.paidOrder(2);
        Visitor.Seen form = office.order(orderId).press("Cancel order");
        office.race(
                "POST /admin/orders/" + orderId + "/cancel",
                () -> shop.cancel(orderId).expect(200));

        assertThat(form.send("restock", "false", "reason", "Why").text())
                .contains("Nothing was done", "Cancelled", "Units went back on sale Yes");
    }

    @Test
    void aReplayOfAPageLeavesALetterThatWasDiscardedMeanwhile() {
        office.makeDeadLetters(3);
        Visitor.Seen form = visitor.open("/console/dead-letters").press("Replay these 3");
        visitor.open("/console/dead-letters").press("Discard").sendAndSucceed("reason", "A test");

        Visitor.Seen stopped = form.send("reason", "Fixed");
        assertThat(stopped.text()).contains("has changed", "Discarded");
        String next = shop.operator.get("/admin/dead-letters").text("items/0/id");
        office.race(
                "POST /admin/dead-letters/replay",
                () -> shop.operator
                        .post("/admin/dead-letters/" + next + "/discard", "{\"actor\":\"a\",\"reason\":\"r\"}")
                        .expect(200));
        Visitor.Seen partly = stopped.send();
        stack.settle();

        assertThat(partly.text(".notice.warn")).contains("Replayed: 1. Changed meanwhile or not sent: 1");
        assertThat(shop.feed()).hasSize(1);
    }

    @Test
    void aCountDoesNotUndoASaleAndADeliveryIsNotEnteredTwice() {
        Visitor.Seen list = visitor.open("/console/products").press("Stock");
        Visitor.Seen count = list.press("Set count");
        Visitor.Seen delivery = list.press("Adjust stock");
        Visitor.Seen sameDelivery = list.press("Adjust stock");
        office.race("PUT /admin/stock", () -> office.paidOrder(2));

        Visitor.Seen stopped = count.send("count", "40", "reason", "Counted");
        assertThat(stopped.text()).contains("has changed", "On sale 48");
        delivery.sendAndSucceed("delta", "10", "reason", "Arrived");
        assertThat(sameDelivery.send("delta", "10", "reason", "Arrived").text())
                .contains("has changed", "Last adjustment 10");
        assertThat(shop.available()).isEqualTo(58);

        assertThat(stopped.send().sendAndSucceed("count", "38").text()).contains("Set by a count");
        assertThat(shop.available()).isEqualTo(38);
    }

    @Test
    void aSecondPauseIsToldWhoPaused() {
        Visitor.Seen second = visitor.open("/console").press("Pause payments");
        visitor.open("/console").press("Pause payments").sendAndSucceed("reason", "Outage", "actor", "Mina");

        assertThat(second.send("reason", "Other").text(".notice")).contains("Nothing was done", "Mina");
    }

    @Test
    void aTrackingNumberCanBeCleared() {
        String orderId = office.paidOrder(1);
        office.order(orderId)
                .press("Start preparing")
                .sendAndSucceed()
                .press("Record shipment")
                .sendAndSucceed("carrier", "우체국", "trackingNumber", "6889-01")
                .press("Record shipment")
                .sendAndSucceed("trackingNumber", "");

        assertThat(shop.look(orderId).json().path("shipment").toString()).isEqualTo("{\"carrier\":\"우체국\"}");
    }
}
