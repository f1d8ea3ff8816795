package dev.hanbeon.emulator;

import dev.hanbeon.services.Services;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.PointsScenarios;
import dev.hanbeon.stack.scenarios.WalletScenarios;
import dev.hanbeon.stack.scenarios.World;
import java.net.BindException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;

/** The wallet, and the orders that its points pay, on the resources that the templates describe. */
@Tag("emulator")
@Timeout(300)
class WalletOnMotoTest extends WalletScenarios {
    private static MotoWorld moto;

    @BeforeAll
    static void start() throws BindException {
        moto = MotoWorld.of(Services.EVERYTHING);
    }

    @AfterEach
    void everyCallIsWithinItsFunctionsRole() {
        moto.assertEveryCallWasWithinItsRole();
    }

    @AfterAll
    static void stop() {
        if (moto != null) {
            moto.close();
        }
    }

    @Override
    protected HttpWorld world() {
        return moto.world;
    }

    @Nested
    class Points extends PointsScenarios {
        @Override
        protected World world() {
            return moto.world;
        }
    }
}
