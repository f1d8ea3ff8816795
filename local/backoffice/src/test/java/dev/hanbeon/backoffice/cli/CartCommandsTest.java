package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CartCommandsTest extends DeskTest {
    @Test
    void aQuoteHasTheFeeThatWasSetAndUsesNoCoupon() {
        desk.text("shipping set --fee 3,000 --free-from 30,000원");
        String quote = "orders quote --buyer kim --coupon " + shop.coupon + " --item " + shop.sku;

        assertThat(desk.text("shipping show")).contains("3,000원", "30,000원");
        assertThat(desk.text(quote + "=2")).contains("25,000원", "30,000원");
        assertThat(desk.json(quote + "=3").path("amount").asLong()).isEqualTo(34_000);
        assertThat(desk.run(quote + "=two").expect(2).err()).contains("SKU=QUANTITY");
        assertThat(desk.text("explain " + shop.order(1, true))).contains("배송비 3,000원", "coupon " + shop.coupon);
    }

    @Test
    void aRecipientIsChangedInPartShownWholeOnlyByItselfAndNeverExplained() {
        String orderId = desk.paidOrder(1);
        String change = "orders recipient " + orderId;
        assertThat(desk.run(change + " --name 홍길동").expect(1).err()).contains("phone");

        desk.text(change + " --name 홍길동 --phone 010-1234-5678 --postal-code 06236 --address1 테헤란로152 --note 경비실");
        desk.text(change + " --phone 010-9999-0000");

        assertThat(desk.text("orders show " + orderId)).contains("홍길동", "010-9999-0000", "06236", "경비실");
        assertThat(desk.text("orders list")).contains("홍*동").doesNotContain("홍길동");
        assertThat(desk.text("explain " + orderId))
                .contains("Changed the recipient")
                .doesNotContain("홍", "9999", "테헤란로");
        desk.text("orders prepare " + orderId);
        assertThat(desk.run(change + " --name 이준").expect(1).err()).contains("ORDER_STATUS_CONFLICT");
    }

    @Test
    void metadataIsShownWithItsOrderAndItsLine() {
        String orderId = shop.buyer
                .post(
                        "/v1/orders",
                        "key",
                        "{\"metadata\":{\"channel\":\"app\"},\"items\":[{\"sku\":\"" + shop.sku
                                + "\",\"quantity\":1,\"metadata\":{\"wrap\":\"red\"}}]}")
                .expect(201)
                .text("orderId");

        assertThat(desk.text("orders show " + orderId)).contains("channel=app", "wrap=red");
        assertThat(desk.text("explain " + orderId)).contains("channel=app");
    }
}
