package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.testkit.Contracts;
import org.junit.jupiter.api.Test;

class PaymentServiceTest {
    @Test
    void theRoutesAreThoseDescribed() {
        Contracts.checkRoutes(PaymentService.DECLARATION);
    }

    @Test
    void anOrderIsChargedOnceAndRefundedOnceWithoutASweep() {
        Shop shop = new Shop(Quirks.DEFAULT);
        shop.pay();
        assertThat(shop.heard(Event.class)).containsExactly(new PaymentCompleted(Shop.ORDER, 10_000));

        shop.refund();

        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.refundResults())
                .containsExactly(new PaymentRefunded(
                        Shop.ORDER,
                        "full",
                        RefundOrigin.PAYMENT,
                        PaymentRefunded.Status.SUCCEEDED,
                        null,
                        10_000,
                        2_000,
                        0,
                        null));
        shop.assertBooks(1, 1, 10_000);
    }
}
