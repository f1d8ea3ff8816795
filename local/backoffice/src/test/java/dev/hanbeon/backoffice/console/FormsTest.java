package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.toss.Operation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormsTest extends OfficeTest {
    @Test
    void aFormThatIsSentManyTimesAtOnceRefundsOnce() {
        Visitor.Seen form = office.order(office.paidOrder(2)).press("Refund");

        Stream.generate(() -> CompletableFuture.runAsync(
                        () -> form.sendAndSucceed("refundAmount", "5,000원", "reason", "Dented"),
                        task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);
        Visitor.Seen changed = form.send("refundAmount", "6,000", "reason", "Dented");
        stack.settle();

        assertThat(changed.text()).contains("already taken effect");
        assertThat(shop.refundsAtToss()).containsExactly(5_000L);
    }

    @Test
    void aSecondClickDoesNotRetryARefundThatHasAlreadyFailedAgain() {
        Visitor.Seen form = office.order(office.orderWithFailedRefund()).press("Retry");
        assertThat(form.text("#send")).contains("₩12,000");

        form.sendAndSucceed("reason", "Topped up");
        stack.settle();
        Visitor.Seen after = form.sendAndSucceed("reason", "Topped up");

        assertThat(after.text()).contains("The buyer is still owed it");
        assertThat(office.calls).filteredOn(call -> call.endsWith("/retry")).hasSize(1);
    }

    @Test
    void aRefusedFormNamesTheCauseKeepsWhatWasTypedAndCanBeCorrected() {
        Visitor.Seen form = office.order(office.paidOrder(1)).press("Refund");

        assertThat(form.send("refundAmount", "500", "reason", " ").text("#reason-notes"))
                .contains("needed");
        assertThat(form.send("refundAmount", "12.000", "reason", "Why").text("#refundAmount-notes"))
                .contains("whole number");
        assertThat(form.send("refundAmount", "500", "line0", "1", "reason", "Why")
                        .text("#restock-notes"))
                .contains("needed");
        Visitor.Seen refused = form.send("refundAmount", "12,001", "reason", "\"Why\"");
        assertThat(refused.status).isEqualTo(422);
        assertThat(refused.text()).contains("Give ₩1 to ₩12,000");
        assertThat(refused.html.expectFirst("#reason").val()).isEqualTo("\"Why\"");
        refused.sendAndSucceed("refundAmount", "1,200");
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(1_200L);
    }

    @Test
    void aCancellationIsNotSentForAnAmountThatWasNotShown() {
        String orderId = shop.order(1, false);
        Visitor.Seen form = office.order(orderId).press("Cancel order");
        assertThat(form.text(".amount")).contains("₩0");
        shop.pay(orderId);

        Visitor.Seen again = form.send("reason", "Phoned");

        assertThat(again.text()).contains("has changed", "₩12,000");
        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");
        again.sendAndSucceed("restock", "false");
        stack.settle();
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        assertThat(shop.available()).isEqualTo(49);
    }

    @Test
    void aFormThatCannotBeSentIsOfferedAgainUnderItsOwnKey() {
        Visitor.Seen form = office.order(office.paidOrder(1)).press("Refund");
        String key = form.html.expectFirst("[name=key]").val();
        office.refused = call -> true;

        Visitor.Seen down = form.send("refundAmount", "5,000", "reason", "<Dented>");
        office.refused = call -> false;

        assertThat(down.status).isEqualTo(502);
        assertThat(down.html.expectFirst("[name=key]").val()).isEqualTo(key);
        down.sendAndSucceed();
        form.sendAndSucceed("refundAmount", "5,000", "reason", "<Dented>");
        stack.settle();
        assertThat(shop.refundsAtToss()).containsExactly(5_000L);
    }

    @Test
    void aCancellationDuringAChargeShowsWhatMayGoBack() {
        Visitor.Seen form = office.order(office.orderWithChargeInDoubt()).press("Cancel order");

        assertThat(form.text(".amount")).contains("if it was paid", "₩12,000");
    }

    @Test
    void aFailedRefundIsSettledFromTheOverview() {
        String orderId = office.orderWithFailedRefund();

        visitor.open("/console")
                .press("Paid another way")
                .sendAndSucceed(
                        "evidence",
                        "Transfer 1234",
                        "observedAt",
                        office.now(),
                        "reason",
                        "Card closed",
                        "actor",
                        "당직");
        stack.settle();

        assertThat(office.order(orderId).text()).contains("Paid outside Toss", "당직", "Card closed", "come to rest");
        assertThat(visitor.open("/console").text()).contains("Nothing needs a person");
    }

    @Test
    void aFailedPartialRefundIsEndedWithWhatWasReallyPaid() {
        String orderId = office.orderWithFailedPartialRefund();

        office.order(orderId)
                .press("Paid another way")
                .sendAndSucceed(
                        "paidAmount", "3,000", "evidence", "Transfer", "observedAt", office.now(), "reason", "Agreed");

        assertThat(shop.payment(orderId).number("refundedAmount")).isEqualTo(3_000);
    }

    @Test
    void aChargeInDoubtIsClosedOnlyOnceThatIsSafe() {
        String orderId = office.orderWithChargeInDoubt();
        Visitor.Seen form =
                office.order(orderId).press("Ask Toss").send("reason", "Check").press("Close by hand");

        Visitor.Seen early =
                form.send("outcome", "FAILED", "evidence", "Not there", "observedAt", office.now(), "reason", "Why");
        assertThat(early.text("#observedAt-notes")).contains("Look at Toss again");
        stack.advance(Duration.ofMinutes(20));
        early.sendAndSucceed("observedAt", office.now());

        assertThat(shop.payment(orderId).json().at("/attempts/0/status").asText())
                .isEqualTo("FAILED");
    }

    @Test
    void aRefundClosedOnWrongEvidenceComesBackAndCanBeWrittenOff() {
        String orderId = office.paidOrder(1);
        office.silenceToss(Operation.CANCEL);
        shop.cancel(orderId).expect(200);
        stack.advance(Duration.ofMinutes(10));
        String day = office.now().substring(0, 10);
        office.closeAsMoved(orderId);
        stack.toss().clearFaults();
        stack.clock().advance(Duration.ofHours(26));
        visitor.open("/console/comparisons").press("Run comparison").sendAndSucceed("date", day, "reason", "Check");
        stack.advance(Duration.ofMinutes(40));

        Visitor.Seen comparison = visitor.open("/console").press("Daily comparison is not settled");
        assertThat(comparison.text()).contains("Missing at Toss", "₩12,000");
        comparison.press("Accept").sendAndSucceed("reason", "Written off");
        visitor.open("/console")
                .press("Dismiss")
                .sendAndSucceed("evidence", "Paid by transfer", "observedAt", office.now(), "reason", "Why");

        assertThat(visitor.open("/console").text()).contains("Nothing needs a person");
    }

    @Test
    void deadLettersAreDiscardedOrReplayedTogether() {
        office.makeDeadLetters(3);

        visitor.open("/console/dead-letters").press("Discard").sendAndSucceed("reason", "A test");
        visitor.open("/console/dead-letters").press("Replay these 2").sendAndSucceed("reason", "Fixed");
        stack.settle();

        assertThat(shop.feed()).hasSize(2);
    }

    @Test
    void anOrderLeavesInParcelsAndAReturnSaysWhichUnitsItTakes() {
        String orderId = office.paidOrder(3);

        Visitor.Seen parcel = office.order(orderId).press("Ship a part");
        assertThat(parcel.send().text()).contains("Give the units that the parcel holds");
        assertThat(parcel.send("line0", "4").text()).contains("more units than are left");
        parcel.sendAndSucceed("line0", "1", "trackingNumber", "001")
                .press("Correct")
                .sendAndSucceed("trackingNumber", "002");
        Visitor.Seen refund = office.order(orderId).press("Refund");
        assertThat(refund.send("line0", "1", "restock", "true", "reason", "Broken")
                        .text())
                .contains("Say whether these units had shipped");
        refund.confirmAndSucceed("line0", "1", "restock", "true", "shipped", "true", "reason", "Broken");
        Visitor.Seen rest = office.order(orderId).press("Record shipment");
        assertThat(rest.valueOf("trackingNumber")).isEmpty();

        assertThat(rest.sendAndSucceed("trackingNumber", "003").text())
                .contains(shop.sku + " × 1", "002", shop.sku + " × 2", "003");
    }

    @Test
    void anOrderIsFulfilledAndPaymentsPaused() {
        String orderId = office.paidOrder(1);
        String unpaid = shop.order(1, false);

        office.order(orderId)
                .press("Start preparing")
                .sendAndSucceed()
                .press("Record shipment")
                .sendAndSucceed("carrier", "우체국")
                .press("Mark delivered")
                .sendAndSucceed();
        Visitor.Seen paused = visitor.open("/console").press("Pause payments").sendAndSucceed("reason", "Outage");

        assertThat(shop.look(orderId).text("status")).isEqualTo("DELIVERED");
        shop.openAttempt(unpaid).expect(503);
        paused.press("Resume payments").sendAndSucceed("reason", "Over");
        shop.openAttempt(unpaid).expect(201);
    }

    @Test
    void productsStockAndCouponsAreKeptAndAnEditLosesNoTerm() {
        Visitor.Seen product = visitor.open("/console/products")
                .press("Add product")
                .sendAndSucceed("sku", "차-01", "name", "차", "price", "9,900", "taxFree", "true");
        product.press("Adjust stock")
                .sendAndSucceed("delta", "1,200", "reason", "Arrived")
                .press("Edit")
                .sendAndSucceed("price", "8800");
        assertThat(visitor.open("/console/products").text("tbody")).contains("차-01 Yes ₩8,800 1,200");
        assertThat(visitor.open("/console/do/add-product")
                        .send("sku", shop.sku, "name", "Other", "price", "1")
                        .text())
                .contains("exists already");

        visitor.open("/console/coupons")
                .press("Add coupon")
                .sendAndSucceed(
                        "code",
                        "spring",
                        "type",
                        "PERCENT",
                        "value",
                        "10",
                        "maxDiscount",
                        "3,000",
                        "endsAt",
                        "2099-03-01T00:00",
                        "maxUsesPerBuyer",
                        "2")
                .press("Edit")
                .sendAndSucceed("value", "15");

        assertThat(shop.operator.get("/admin/coupons/SPRING").json().toString())
                .contains(
                        "\"value\":15",
                        "\"maxDiscount\":3000",
                        "\"endsAt\":\"2099-02-28T15:00:00",
                        "\"maxUsesPerBuyer\":2",
                        "\"enabled\":true");
    }
}
