package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.stack.testing.TestStack;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the console and the commands say of the refund of a deposit. */
class DepositRefundsOfficeTest {
    private final Office office = new Office(
            new Desk(new TestStack(Services.EVERYTHING, Settings.DEFAULTS.with("depositHours", "24"), Quirks.DEFAULT)));

    @AfterEach
    void close() {
        office.close();
    }

    @Test
    void anOperatorEntersTheAccountAndFollowsTheMoneyThroughABounce() {
        String orderId = office.shop.order(1, false);
        var attempt = office.shop.authenticate(orderId, Card.VIRTUAL_ACCOUNT);
        office.shop.confirm(attempt).expect(202);
        office.stack.toss().deposit(attempt.paymentKey());
        office.stack.advance(Duration.ofMinutes(8));
        office.shop.cancel(orderId).expect(200);
        office.stack.settle();
        assertThat(office.desk.text("explain " + orderId))
                .contains("bank account, for refund full", "refunds account " + orderId);
        assertThat(office.desk.text("refunds list --status NEEDS_ACCOUNT")).contains(orderId);

        assertThat(office.desk.text(
                        "refunds account " + orderId + " --bank 88 --number 99901-123456 --holder 홍길동 --yes"))
                .contains("3456", "홍*동")
                .doesNotContain("99901");
        office.stack.settle();
        assertThat(office.order(orderId).text())
                .contains("waits for the buyer’s bank account", "Refused: INVALID_REFUND_ACCOUNT_NUMBER");
        office.order(orderId)
                .press("Refund account")
                .sendAndSucceed("bank", "88", "accountNumber", "110-123-456789", "holderName", "홍길동");
        office.stack.advance(Duration.ofMinutes(40));

        assertThat(office.order(orderId).text())
                .contains("on its way to the buyer’s bank", "********6789")
                .doesNotContain("110123456789");
        assertThat(office.visitor.open("/console").text()).doesNotContain("Refund is stuck", "is not refunded");
        assertThat(office.desk.text("explain " + orderId))
                .contains("which the buyer does not have yet")
                .doesNotContain("6789");
        office.desk.text("audit");

        office.stack.toss().endBankRefund(attempt.paymentKey(), false);
        office.stack.advance(Duration.ofMinutes(15));
        assertThat(office.desk.findings("audit")).contains("transfer-arrives");
        assertThat(office.order(orderId).text()).contains("turned a refund", "Toss holds the money");
        office.stack.toss().resendBankRefund(attempt.paymentKey());
        office.desk.text("refunds retry " + orderId + " full --reason Resent --yes");
        office.stack.toss().endBankRefund(attempt.paymentKey(), true);
        office.stack.advance(Duration.ofMinutes(2));

        assertThat(office.desk.text("explain " + orderId)).contains("The buyer has the money of refund full");
        assertThat(office.visitor
                        .open("/console/orders/" + orderId + "?lang=ko")
                        .text())
                .contains("환불 계좌 요청")
                .doesNotContain("6789");
        office.desk.text("audit");
    }
}
