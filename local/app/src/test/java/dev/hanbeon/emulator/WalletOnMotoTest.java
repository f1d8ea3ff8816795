package dev.hanbeon.emulator;

import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.WalletScenarios;
import dev.hanbeon.wallet.WalletService;
import java.net.BindException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;

/** The wallet alone, on the table that the templates describe. */
@Tag("emulator")
@Timeout(300)
class WalletOnMotoTest extends WalletScenarios {
    private static MotoWorld moto;

    @BeforeAll
    static void start() throws BindException {
        moto = MotoWorld.of(List.of(WalletService.DECLARATION));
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
}
