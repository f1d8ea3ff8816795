package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.stack.scenarios.Shop;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A form sends what was chosen. */
class ChoicesTest extends OfficeTest {
    @Test
    void keepingUnitsOffSaleHoldsWhenTheRestIsRefundedByAmount() {
        Visitor.Seen form = office.order(office.paidOrder(7)).press("Refund");

        assertThat(form.send("refundAmount", "84,000", "reason", "Why").text("#restock-notes"))
                .contains("needed");
        Visitor.Seen check = form.send("refundAmount", "84,000", "restock", "false", "reason", "Why");
        assertThat(check.text(".notice")).contains("stay off sale", "× 7", "the order is cancelled");
        check.sendAndSucceed();
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(84_000L);
        assertThat(shop.available()).isEqualTo(43);
    }

    @Test
    void aReturnOfOneUnitThatTakesAllTheMoneySaysWhatBecomesOfTheOthers() {
        Visitor.Seen check = office.order(office.paidOrder(7))
                .press("Refund")
                .send("line0", "1", "refundAmount", "84,000", "restock", "false", "reason", "Why");

        assertThat(check.text(".notice")).contains("× 1", "6 in all, then go back on sale");
        check.sendAndSucceed();
        stack.settle();
        assertThat(shop.available()).isEqualTo(49);
    }

    @Test
    void puttingUnitsBackOnSaleIsHonouredOrTheUnitsAreAskedFor() {
        Visitor.Seen form = office.order(office.paidOrder(2))
                .press("Start preparing")
                .sendAndSucceed()
                .press("Record shipment")
                .sendAndSucceed()
                .press("Mark delivered")
                .sendAndSucceed()
                .press("Refund");

        assertThat(form.send("refundAmount", "12,000", "restock", "true", "reason", "Why")
                        .text("#line0-notes"))
                .contains("Give the units");
        form.confirmAndSucceed("refundAmount", "24,000", "restock", "true", "reason", "Why");
        stack.settle();

        assertThat(shop.available()).isEqualTo(50);
    }

    @Test
    void thePriceFollowsTheUnitsWhenTheyAreCorrected() {
        Visitor.Seen three = office.order(office.paidOrder(3))
                .press("Refund")
                .send("line0", "3", "reason", "Why")
                .send("restock", "true");
        assertThat(three.text("#send")).contains("₩36,000");

        Visitor.Seen one = three.send("line0", "1");
        assertThat(one.text("#send")).contains("₩12,000");
        one.sendAndSucceed();
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
    }

    @Test
    void aUnitCanComeBackForNoMoney() {
        String orderId = office.paidOrder(2);
        office.order(orderId)
                .press("Start preparing")
                .sendAndSucceed()
                .press("Record shipment")
                .sendAndSucceed();
        shop.refund(orderId, "'amount':24000").expect(202);
        stack.settle();

        Visitor.Seen check =
                office.order(orderId).press("Refund").send("line0", "1", "restock", "true", "reason", "Why");
        assertThat(check.text(".notice")).contains("gets ₩0 back");
        check.sendAndSucceed();
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(24_000L);
        assertThat(shop.available()).isEqualTo(49);
    }

    @Test
    void aWithdrawnRefundFreesItsAmount() {
        String orderId = office.orderWithFailedPartialRefund();

        office.order(orderId).press("Withdraw").sendAndSucceed("reason", "Kept the goods");
        stack.settle();

        assertThat(office.order(orderId).text()).contains("Withdrawn").doesNotContain("still owed");
        assertThat(office.order(orderId).press("Refund").text()).contains("Can be refunded ₩12,000");
        assertThat(office.order(office.orderWithFailedRefund()).text(".notice"))
                .contains("Retry")
                .doesNotContain("Withdraw");
    }

    @Test
    void aProductIsTakenOffSaleAndARenameKeepsItSo() {
        visitor.open("/console/products")
                .press("Edit")
                .sendAndSucceed("onSale", "")
                .press("Edit")
                .sendAndSucceed("name", "차");

        assertThat(visitor.open("/console/products").text("tbody")).contains("Not on sale");
        shop.buyer.post("/v1/orders", Shop.freshKey(), shop.orderBody(1, false)).expect(ErrorCode.NOT_ON_SALE);
    }

    @Test
    void aDropIsSetUpInTheProductsFormAndABlankTakesALimitAway() {
        Visitor.Seen product = visitor.open("/console/products")
                .press("Edit")
                .sendAndSucceed("drop", "true", "maxPerBuyer", "1", "saleStartsAt", "2030-03-01T10:00:30");
        assertThat(product.text("main")).contains("Not started", "Most for one buyer", "Drop");

        product = product.press("Edit").sendAndSucceed("name", "차");
        assertThat(shop.buyer.get("/v1/products/" + shop.sku).text("saleStartsAt"))
                .isEqualTo("2030-03-01T01:00:30Z");
        product.press("Edit").sendAndSucceed("saleStartsAt", "");

        shop.buyer.post("/v1/orders", Shop.freshKey(), shop.orderBody(2, false)).expect(ErrorCode.BUYER_LIMIT);
    }

    @Test
    void aChangeOfLanguageKeepsAHalfFilledFormAndSendsNothing() {
        Visitor.Seen form = office.order(office.paidOrder(3)).press("Refund");

        Visitor.Seen korean = form.switchLanguage("refundAmount", "5,000", "restock", "false", "reason", "찌그러짐");

        assertThat(korean.text("h1")).contains("환불");
        assertThat(List.of("refundAmount", "restock", "reason", "key").stream().map(korean::valueOf))
                .containsExactly("5,000", "false", "찌그러짐", form.valueOf("key"));
        assertThat(office.calls).noneMatch(call -> call.startsWith("POST /admin"));
        korean.sendAndSucceed();
        stack.settle();
        assertThat(shop.refundsAtToss()).containsExactly(5_000L);
    }
}
