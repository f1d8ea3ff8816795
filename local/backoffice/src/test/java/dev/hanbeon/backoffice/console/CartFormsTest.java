package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CartFormsTest extends OfficeTest {
    @Test
    void theFeeIsSetAndACartIsPricedWithIt() {
        Visitor.Seen page = visitor.open("/console/products")
                .press("Shipping fee")
                .press("Edit")
                .sendAndSucceed("fee", "3,000", "freeFrom", "30,000");
        assertThat(page.text()).contains("₩3,000", "₩30,000");

        Visitor.Seen form = page.press("Price a cart");
        assertThat(form.send("buyerId", "kim", "cart", shop.sku, "coupons", "NONE")
                        .text())
                .contains("no such coupon");
        assertThat(form.sendAndSucceed("buyerId", "kim", "cart", shop.sku + " = 2", "coupons", shop.coupon)
                        .text())
                .contains("would cost ₩25,000");
    }

    @Test
    void aRecipientIsChangedUntilTheOrderIsPreparedAndStaysText() {
        String orderId = office.paidOrder(1);
        Visitor.Seen refused = office.order(orderId)
                .press("Change recipient")
                .send(
                        "recipient",
                        "홍길동",
                        "phone",
                        "010-1234-5678",
                        "postalCode",
                        "6236",
                        "address1",
                        "<b>테헤란로</b> 152");
        assertThat(refused.text("#postalCode-notes")).contains("leading zero");

        Visitor.Seen order = refused.sendAndSucceed("postalCode", "06236");
        assertThat(order.text()).contains("홍길동", "010-1234-5678", "<b>테헤란로</b> 152");
        assertThat(visitor.open("/console/orders").text()).contains("홍*동").doesNotContain("홍길동");

        Visitor.Seen late = order.press("Change recipient");
        shop.operator.post("/admin/orders/" + orderId + "/prepare", "").expect(200);
        assertThat(late.send("recipient", "이준").status).isEqualTo(422);
        assertThat(office.order(orderId).text()).contains("홍길동").doesNotContain("Change recipient");
        office.visitor.language = "ko";
        assertThat(office.order(orderId).text()).contains("받는 분 홍길동");
    }

    @Test
    void aFormDoesNotUndoWhatTheBuyerChangedMeanwhile() {
        String orderId = office.paidOrder(1);
        String to = "{\"name\":\"홍길동\",\"phone\":\"01012345678\",\"postalCode\":\"06236\",\"address1\":\"%s\"}";
        shop.buyer
                .put("/v1/orders/" + orderId + "/recipient", to.formatted("Old Road"))
                .expect(200);
        Visitor.Seen form = office.order(orderId).press("Change recipient");
        shop.buyer
                .put("/v1/orders/" + orderId + "/recipient", to.formatted("New Road"))
                .expect(200);

        assertThat(form.confirmAndSucceed("note", "Ring twice").text()).contains("New Road", "Ring twice");
    }
}
