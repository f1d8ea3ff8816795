package dev.hanbeon.stack.testing;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.stack.LocalWebhook;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A {@link TestStack} with one webhook endpoint, {@code erp}, which answers as the test says. */
public final class StandInEndpoint implements Faults {

    public final TestStack stack = new TestStack(
            Services.CHECKOUT,
            Settings.DEFAULTS.withWebhooks(
                    List.of(WebhookEndpoint.of("erp", "https://erp.invalid/in?token=hush", WebhookEndpoint.EVENTS))),
            Quirks.DEFAULT);

    public final List<Transport.Call> received = new CopyOnWriteArrayList<>();

    public volatile Transport.Reply answer = new Transport.Reply(200, "");

    public StandInEndpoint() {
        stack.use(this);
    }

    @Override
    public Ports ports(Lambda lambda, Ports ports) {
        if (!lambda.name().endsWith("-erp")) {
            return ports;
        }
        return ports.withSecrets(name -> LocalWebhook.newSecret()).withTransport(call -> {
            received.add(call);
            return Optional.of(answer);
        });
    }
}
