package dev.hanbeon.stack.scenarios;

import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.stack.testing.TestStack;
import org.junit.jupiter.api.Nested;

class InMemoryScenariosTest {
    @Nested
    class WithTossAsWeExpectIt extends CheckoutScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.DEFAULT));
        }
    }

    @Nested
    class Points extends PointsScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.EVERYTHING, Settings.DEFAULTS, Quirks.DEFAULT));
        }
    }

    @Nested
    class BackOffice extends BackOfficeScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.DEFAULT));
        }
    }

    @Nested
    class BackOfficeWithEveryUnknownOfTossTheOtherWay extends BackOfficeScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.OPPOSITE));
        }
    }

    @Nested
    class WithEveryUnknownOfTossTheOtherWay extends CheckoutScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.OPPOSITE));
        }
    }

    @Nested
    class PartialRefundsWithTossAsWeExpectIt extends PartialRefundScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.DEFAULT));
        }
    }

    @Nested
    class PartialRefundsWithEveryUnknownTheOtherWay extends PartialRefundScenarios {
        @Override
        protected World world() {
            return World.of(new TestStack(Services.CHECKOUT, Settings.DEFAULTS, Quirks.OPPOSITE));
        }
    }
}
