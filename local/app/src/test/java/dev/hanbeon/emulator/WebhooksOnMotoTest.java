package dev.hanbeon.emulator;

import dev.hanbeon.stack.LocalWebhook;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.WebhookScenarios;
import java.net.BindException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;

/** On the queues and rules that the templates give each endpoint. */
@Tag("emulator")
@Timeout(300)
class WebhooksOnMotoTest extends WebhookScenarios {

    private MotoWorld moto;

    @Override
    protected HttpWorld worldWith(List<LocalWebhook> endpoints) throws BindException {
        moto = MotoWorld.with(endpoints);
        return moto.world;
    }

    @AfterEach
    void everyCallWasWithinItsFunctionsRole() {
        if (moto != null) {
            moto.close();
            moto.assertEveryCallWasWithinItsRole();
        }
    }
}
