package dev.hanbeon.emulator;

import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.scenarios.BackOfficeScenarios;
import dev.hanbeon.stack.scenarios.CheckoutScenarios;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.PartialRefundScenarios;
import dev.hanbeon.stack.scenarios.RaceScenarios;
import dev.hanbeon.stack.scenarios.World;
import java.net.BindException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.Timeout;

/** The stack that {@code ./hanbeon up --aws localstack} runs. */
@Tag("emulator")
@Timeout(600)
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class OnLocalStackTest {
    private static HttpWorld world;

    @BeforeAll
    static void start() throws BindException {
        Prerequisites.docker();
        world = new HttpWorld(
                new EmulatedAws(Prerequisites.templates(), step -> {})
                        .named("localstack")
                        .orElseThrow(),
                Faults.NONE);
    }

    @AfterAll
    static void stop() {
        if (world != null) {
            world.close();
        }
    }

    @Nested
    @Order(1)
    class Scenarios extends CheckoutScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    @Order(2)
    class PartialRefunds extends PartialRefundScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    @Order(3)
    class BackOffice extends BackOfficeScenarios {
        @Override
        protected World world() {
            return world;
        }
    }

    @Nested
    @Order(4)
    class Races extends RaceScenarios {
        @Override
        protected World world() {
            return world;
        }
    }
}
