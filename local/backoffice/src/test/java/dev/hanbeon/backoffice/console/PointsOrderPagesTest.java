package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.cli.Desk;
import org.junit.jupiter.api.Test;

class PointsOrderPagesTest extends OfficeTest {

    PointsOrderPagesTest() {
        super(new Office(Desk.withWallet()));
    }

    @Test
    void aReturnShowsItsPointsFirstAndPointsAloneCanBeGivenBack() {
        shop.reward(5_000);
        String orderId = shop.placeWithPoints(2, 5_000);
        stack.settle();
        shop.pay(orderId);
        assertThat(office.order(orderId).text()).contains("Paid with points 5,000");

        Visitor.Seen question = office.order(orderId)
                .press("Refund")
                .send("line0", "1", "restock", "true", "reason", "Returned", "actor", "desk");
        assertThat(question.text()).contains("The buyer gets ₩9,500 and 2,500 points back");
        question.sendAndSucceed();
        assertThat(visitor.open("/console/ledgers/points-waits").text()).contains(orderId, "2,500 points");
        stack.settle();

        Visitor.Seen refused =
                office.order(orderId).press("Refund").send("refundPoints", "2,501", "reason", "Late", "actor", "desk");
        assertThat(refused.text("#refundPoints-notes")).contains("2,500");
        refused.sendAndSucceed("refundPoints", "1,000");
        stack.settle();

        Visitor.Seen wholeCharge =
                office.order(orderId).press("Refund").send("refundAmount", "9,500", "reason", "Sorry", "actor", "desk");
        assertThat(wholeCharge.text()).contains("Points still pay for the order, so it will ship");
        assertThat(shop.look(orderId).number("refundableAmount")).isEqualTo(9_500);

        assertThat(shop.balance()).isEqualTo(3_500);
        visitor.language = "ko";
        assertThat(office.order(orderId).text()).contains("반환한 포인트 3,500", "지갑의 1,000포인트 반환 확인");
    }

    @Test
    void aProductIsMarkedDigitalAndKeepsTheMarkThroughOtherEdits() {
        visitor.open("/console/products").press("Edit").sendAndSucceed("digital", "true");
        office.desk.text("products off-sale " + shop.sku);
        visitor.open("/console/products").press("Edit").sendAndSucceed("price", "9,000");

        assertThat(shop.operator.get("/admin/products/" + shop.sku).text("digital"))
                .isEqualTo("true");
    }
}
