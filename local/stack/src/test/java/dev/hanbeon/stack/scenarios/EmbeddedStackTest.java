package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import java.net.BindException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class EmbeddedStackTest {
    private HttpWorld world;

    @BeforeEach
    void start() throws BindException {
        world = new HttpWorld(EmbeddedBackend::start, Faults.NONE);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void theSimulatorsOwnWebhookReportsAConsoleRefund() {
        world.sendWebhooks();
        Shop shop = new Shop(world);
        String orderId = shop.order(1, false);
        world.toss().consoleCancel(shop.pay(orderId).paymentKey(), Shop.PRICE);
        world.advance(Duration.ofMinutes(1));
        assertThat(shop.look(orderId).text("cancelReason")).isEqualTo("REFUNDED");
    }

    @Nested
    class Checkout extends CheckoutScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    class BackOffice extends BackOfficeScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    class Races extends RaceScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    class PartialRefunds extends PartialRefundScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    class Deposits extends DepositScenarios {
        @Override
        protected World world() {
            return world;
        }
    }
}
