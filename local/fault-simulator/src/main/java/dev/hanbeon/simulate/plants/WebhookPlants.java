package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.Optional;

/** Defects by which a shop never hears of a change, and nobody knows. */
final class WebhookPlants {

    private WebhookPlants() {}

    static void silenceIsSuccess(World world) {
        Graft.ports(
                world,
                "order/.*webhook.*",
                ports -> ports.withTransport(
                        call -> ports.transport().exchange(call).or(() -> Optional.of(new Transport.Reply(200, "")))));
    }

    /** A new delivery rests on its waking event alone. */
    static void noTimer(World world) {
        Graft.commits(
                world,
                "order/.*",
                (ports, writes) -> writes.stream()
                        .map(write -> write instanceof Write.Put put
                                        && put.expectedVersion() == Write.ABSENT
                                        && put.row().type().equals("webhook-delivery")
                                ? new Write.Put(put.row().withDue(null), Write.ABSENT)
                                : write)
                        .toList());
    }
}
