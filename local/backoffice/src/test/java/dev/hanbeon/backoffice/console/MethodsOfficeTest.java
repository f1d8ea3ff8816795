package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.toss.Card;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the console and the commands say of a payment's method. */
class MethodsOfficeTest {
    private final Office office = new Office();

    @AfterEach
    void close() {
        office.close();
    }

    @Test
    void theMethodAndItsReceiptsAreShown() {
        String easy = paidWith(Card.EASY_PAY);
        String transfer = paidWith(Card.TRANSFER);

        assertThat(office.order(easy).text()).contains("Easy pay", "토스페이").doesNotContain("Cash receipt");
        assertThat(office.order(transfer).html.select("a[href^=https]").eachAttr("href"))
                .map(url -> url.replaceFirst("tsim_.*", ""))
                .containsExactly("https://toss.invalid/receipts/", "https://toss.invalid/cash-receipts/");
        assertThat(printed("payments show " + easy)).contains("EASY_PAY", "토스페이", "https://toss.invalid/receipts/");
        assertThat(printed("payments show " + transfer)).contains("/cash-receipts/", "until ");
        assertThat(printed("explain " + easy)).contains("(easy pay, 토스페이)");
        assertThat(office.visitor
                        .open("/console/orders/" + transfer + "?lang=ko")
                        .text())
                .contains("계좌이체", "현금영수증");
    }

    @Test
    void aRefundThatTheMethodCannotMakeIsWarnedOfAndThenWaitsWithItsReason() {
        String orderId = paidWith(Card.GIFT_CERTIFICATE);
        String reason = "refunded whole or not at all";
        String dryRun = "orders refund " + orderId + " --dry-run --reason Dented --amount ";
        assertThat(printed(dryRun + "5,000")).contains(reason);
        assertThat(printed(dryRun + "12,000")).doesNotContain(reason);

        Visitor.Seen warned = office.order(orderId).press("Refund").send("refundAmount", "5,000", "reason", "Dented");
        assertThat(warned.text()).contains(reason);
        warned.sendAndSucceed();
        office.stack.settle();

        String refundId =
                office.shop.payment(orderId).json().at("/refunds/0/refundId").asText();
        assertThat(office.order(orderId).text()).contains(reason, "Pay the buyer another way");
        assertThat(office.visitor.open("/console").text()).contains("The method refunds only whole");
        assertThat(printed("refunds list")).contains("WHOLE_ONLY");
        assertThat(printed("refunds show " + orderId + " " + refundId)).contains(reason);
        assertThat(printed("explain " + orderId)).contains(reason);
        assertThat(office.shop.refundsAtToss()).isEmpty();
    }

    private String paidWith(Card card) {
        String orderId = office.shop.order(1, false);
        office.shop.confirm(office.shop.authenticate(orderId, card)).expect(200);
        office.stack.settle();
        return orderId;
    }

    private String printed(String command) {
        return office.desk.text(command);
    }
}
