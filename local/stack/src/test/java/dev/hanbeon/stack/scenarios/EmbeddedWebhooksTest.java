package dev.hanbeon.stack.scenarios;

import dev.hanbeon.services.Services;
import dev.hanbeon.stack.LocalWebhook;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import java.net.BindException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

class EmbeddedWebhooksTest extends WebhookScenarios {

    private HttpWorld world;

    @Override
    protected HttpWorld worldWith(List<LocalWebhook> endpoints) throws BindException {
        world = new HttpWorld(Services.CHECKOUT, EmbeddedBackend::start, Faults.NONE, endpoints);
        return world;
    }

    @AfterEach
    void stop() {
        world.close();
    }
}
