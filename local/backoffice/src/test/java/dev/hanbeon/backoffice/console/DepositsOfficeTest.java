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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the console and the commands say of a virtual account. */
class DepositsOfficeTest {
    private final Office office = new Office(
            new Desk(new TestStack(Services.EVERYTHING, Settings.DEFAULTS.with("depositHours", "24"), Quirks.DEFAULT)));
    private String orderId;
    private String paymentKey;
    private String accountNumber;

    @BeforeEach
    void openAccount() {
        orderId = office.shop.order(1, false);
        var attempt = office.shop.authenticate(orderId, Card.VIRTUAL_ACCOUNT);
        paymentKey = attempt.paymentKey();
        accountNumber = office.shop.confirm(attempt).expect(202).text("virtualAccount/accountNumber");
        office.stack.settle();
    }

    @AfterEach
    void close() {
        office.close();
    }

    @Test
    void aWaitIsNoTroubleAndAReversalIs() {
        assertThat(office.desk.text("approvals deposits")).contains(accountNumber, "AWAITED");
        assertThat(office.desk.text("payments show " + orderId)).contains("WAITING_FOR_DEPOSIT", accountNumber);
        assertThat(office.desk.text("explain " + orderId))
                .contains("Waits for the buyer's deposit until", "Told the buyer: deposit requested")
                .doesNotContain("UNRESOLVED", "word from the payment service");
        assertThat(office.order(orderId).text())
                .contains("Waiting for deposit", accountNumber)
                .doesNotContain("Close by hand");
        assertThat(office.visitor.open("/console/ledgers/deposits").text()).contains(accountNumber, "Not paid yet");

        office.stack.toss().deposit(paymentKey);
        office.stack.advance(Duration.ofMinutes(2));
        assertThat(office.desk.text("explain " + orderId)).contains("Waits for the deposit to stand");
        office.stack.advance(Duration.ofMinutes(6));
        office.stack.toss().reverseDeposit(paymentKey);
        office.stack.advance(Duration.ofMinutes(10));

        assertThat(office.desk.text("explain " + orderId)).contains("a second deposit or an operator");
        assertThat(office.order(orderId).text()).contains("The bank took back the deposit");
        assertThat(office.visitor
                        .open("/console/orders/" + orderId + "?lang=ko")
                        .text())
                .contains("은행이", "입금을 취소했습니다");
    }

    @Test
    void anAccountThatTossDoesNotCloseIsPointedOut() {
        office.stack.toss().refuseCancels(paymentKey, "FAILED_REFUND_PROCESS");
        office.shop.cancel(orderId).expect(200);
        office.stack.advance(Duration.ofMinutes(2));

        assertThat(office.order(orderId).text()).contains("has not closed it (FAILED_REFUND_PROCESS)", "Close by hand");
        assertThat(office.desk.text("explain " + orderId)).contains("Waits for Toss to close the virtual account");
        assertThat(office.desk.findings("audit")).contains("cancelled-account-closed");
    }
}
