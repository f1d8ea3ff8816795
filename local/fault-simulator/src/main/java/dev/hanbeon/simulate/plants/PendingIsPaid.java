package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.World;

/** Google's 200 is believed without a look at the purchase's state. */
final class PendingIsPaid implements WalletPlant {
    @Override
    public String defect() {
        return "A pending purchase is granted.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "wallet/.*",
                ports -> ports.withTransport(call -> ports.transport()
                        .exchange(call)
                        .map(reply -> new Transport.Reply(
                                reply.status(), reply.body().replace("\"PENDING\"", "\"PURCHASED\"")))));
    }
}
