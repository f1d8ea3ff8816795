package dev.hanbeon.backoffice.cli;

import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;

abstract class DeskTest {
    final Desk desk;
    final Shop shop;
    final TestStack stack;

    DeskTest() {
        this(new Desk());
    }

    DeskTest(Desk desk) {
        this.desk = desk;
        shop = desk.shop;
        stack = desk.stack;
    }

    @AfterEach
    void closeDesk() {
        desk.close();
    }

    /** A paid order that was cancelled, and whose refund Toss refuses. */
    String orderWithFailedRefund() {
        String orderId = shop.order(1, false);
        stack.toss().refuseCancels(shop.pay(orderId).paymentKey(), "NOT_CANCELABLE_PAYMENT");
        shop.cancel(orderId).expect(200);
        stack.advance(Duration.ofMinutes(5));
        return orderId;
    }
}
