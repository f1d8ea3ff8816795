package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** The client takes a third silence for a decline. One decline ends an order here, so the compensation runs at once. */
final class TimeoutsCompensate implements Plant {
    @Override
    public String defect() {
        return "Three timeouts on confirm run the compensation, although the card was charged.";
    }

    @Override
    public Settings configure(Settings settings) {
        return settings.with("maxDeclines", "1");
    }

    @Override
    public void install(World world) {
        Graft.ports(world, "payment/confirm", ports -> {
            AtomicInteger silences = new AtomicInteger();
            return ports.withTransport(call -> {
                Optional<Transport.Reply> reply = ports.transport().exchange(call);
                boolean givesUp =
                        reply.isEmpty() && PortCall.of(call) == PortCall.CONFIRM && silences.incrementAndGet() == 3;
                return givesUp ? Graft.refusal("REJECT_CARD_PAYMENT") : reply;
            });
        });
    }
}
