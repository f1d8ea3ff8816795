package dev.hanbeon.payment;

import static dev.hanbeon.payment.Shop.AMOUNT;
import static dev.hanbeon.payment.Shop.BUYER;
import static dev.hanbeon.payment.Shop.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DepositTest extends Scenarios {
    @Test
    void confirmGivesTheAccountAndOurDeadlineAndTheOrderTakesNoOtherPayment() {
        Attempt card = shop.authenticate(Card.GOOD);
        Instant dueAt = shop.now().plus(Duration.ofHours(24));
        Attempt attempt = shop.openAccount();

        Reply reply = shop.confirm(attempt).expect(202);
        assertThat(reply.text("status")).isEqualTo("WAITING_FOR_DEPOSIT");
        assertThat(reply.json().at("/virtualAccount/accountNumber").asText()).matches("X\\d{13}");
        assertThat(Instant.parse(reply.json().at("/virtualAccount/dueAt").asText()))
                .isEqualTo(dueAt);
        shop.open().expect(ErrorCode.DEPOSIT_PENDING);
        shop.confirm(card).expect(ErrorCode.DEPOSIT_PENDING);
        shop.pass(40);
        shop.askExpiry();

        assertThat(shop.heard(Event.class))
                .containsExactly(new PaymentDepositRequested(ORDER, BUYER, "녹차 🍵", AMOUNT, 2, 0, dueAt));
        assertThat(shop.gauge("approval")).isZero();
        shop.assertBooks(0, 0, 0);
    }

    @Test
    void aDepositIsFoundWithoutAWebhookAndPaysTheOrder() {
        Attempt attempt = shop.payByDeposit();

        assertThat(shop.heard(PaymentCompleted.class)).containsExactly(new PaymentCompleted(ORDER, AMOUNT));
        assertThat(shop.confirm(attempt).expect(200).text("method")).isEqualTo("VIRTUAL_ACCOUNT");
        shop.assertBooks(1, 0, 0);
    }
}
