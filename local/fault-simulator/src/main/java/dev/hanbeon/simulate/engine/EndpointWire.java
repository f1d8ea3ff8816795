package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import java.util.List;
import java.util.Optional;

/** The shop's two webhook endpoints, and the way to them. Each accepts what reaches it, unless a fault has it refuse. */
public record EndpointWire(World world, Dice dice) {

    /** A name that nothing resolves: calls are answered in memory. */
    static final String HOST = "shop.invalid";

    static final String SECRET = "whsec_" + "A".repeat(32);

    static final List<WebhookEndpoint> ENDPOINTS = List.of(
            WebhookEndpoint.of("erp", "https://erp." + HOST, WebhookEndpoint.EVENTS),
            WebhookEndpoint.of("books", "https://books." + HOST, List.of("order.paid", "order.refunded")));

    public static String endpointOf(Transport.Call call) {
        return call.uri().getHost().replace("." + HOST, "");
    }

    /** An endpoint that stalls has the webhook, though its sender has hung up. */
    Optional<Transport.Reply> carry(Transport.Call call, Fate fate) {
        boolean accepts = fate.kind() != Fate.Kind.REFUSED;
        world.scheduler().sleep(dice.millis(5, 200));
        world.tell(witness -> witness.webhookArrived(call, accepts));
        if (fate.kind() == Fate.Kind.SLOW) {
            world.scheduler().sleep(call.timeout());
            return Optional.empty();
        }
        world.scheduler().sleep(dice.millis(5, 200));
        int status = dice.pick(accepts ? List.of(200, 202, 204) : List.of(302, 400, 410, 429, 500, 503));
        return Optional.of(new Transport.Reply(status, ""));
    }
}
