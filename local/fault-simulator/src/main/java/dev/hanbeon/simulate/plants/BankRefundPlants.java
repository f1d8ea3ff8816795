package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.World;
import java.util.Optional;

/** Defects in the way that a deposit is refunded. */
final class BankRefundPlants {
    private BankRefundPlants() {}

    static void acceptedIsDone(World world) {
        Graft.ports(
                world,
                "payment/.*",
                ports -> ports.withTransport(call -> ports.transport()
                        .exchange(call)
                        .map(reply -> new Transport.Reply(
                                reply.status(),
                                reply.body()
                                        .replace("\"refundStatus\":\"PENDING\"", "\"refundStatus\":\"COMPLETED\"")))));
    }

    static void refusalIsLogged(World world) {
        Graft.ports(
                world,
                "payment/.*",
                ports -> ports.withTransport(call -> {
                    Optional<Transport.Reply> reply = ports.transport().exchange(call);
                    reply.filter(refusal -> refusal.status() != 200)
                            .ifPresent(refusal -> ports.log().warn("Toss said " + refusal.body(), null, null));
                    return reply;
                }));
    }

    static void accountIsKept(World world) {
        Graft.commits(
                world,
                "payment/.*",
                (ports, writes) -> Graft.written(writes, RefundAccount.TYPE)
                        .filter(row -> row.masked() == null)
                        .map(erased -> writes.stream()
                                .filter(write -> !write.key().equals(erased.key()))
                                .toList())
                        .orElse(writes));
    }
}
