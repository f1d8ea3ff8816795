package dev.hanbeon.simulate.plants;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.net.URI;
import java.util.Optional;

/** Defects in the way that Payment waits for a deposit. */
final class DepositPlants {
    private static final String ASKERS = "payment/(confirm|reconcile|lookup-api)";

    private DepositPlants() {}

    static void noHold(World world) {
        Graft.ports(world, ASKERS, ports -> ports.withSettings(ports.settings().with("depositHoldSeconds", "0")));
    }

    /** The closing call is never sent. A lookup stands in for its reply, and calls the account closed. */
    static void accountLeftOpen(World world) {
        Graft.ports(
                world,
                ASKERS,
                ports -> ports.withTransport(call -> {
                    if (!call.headers().getOrDefault("Idempotency-Key", "").startsWith("void-")) {
                        return ports.transport().exchange(call);
                    }
                    URI payment = URI.create(call.uri().toString().replace("/cancel", ""));
                    return ports.transport()
                            .exchange(new Transport.Call("GET", payment, call.headers(), null, call.timeout()))
                            .map(reply -> showing(reply, "EXPIRED"));
                }));
    }

    static void browserSetsTheDeadline(World world) {
        Graft.commits(
                world,
                ASKERS,
                (ports, writes) -> Graft.written(writes, Payment.TYPE)
                        .flatMap(payment -> payment.openAccount()
                                .map(VirtualAccount::dueAt)
                                .map(dueAt -> Graft.replacing(
                                        writes,
                                        payment.withTerms(payment.agreed().withPayBy(dueAt)))))
                        .orElse(writes));
    }

    static void doneIsFinal(World world) {
        Graft.ports(
                world,
                ASKERS,
                ports -> ports.withTransport(call -> {
                    Optional<Transport.Reply> reply = ports.transport().exchange(call);
                    boolean paid = PortCall.of(call) == PortCall.LOOKUP
                            && reply.filter(found -> found.body().contains("WAITING_FOR_DEPOSIT"))
                                    .flatMap(found -> AttemptId.parse(Json.tree(found.body())
                                            .path("orderId")
                                            .asText()))
                                    .filter(attempt -> world.tables()
                                            .status(attempt.orderId(), "payment")
                                            .equals("APPROVED"))
                                    .isPresent();
                    return paid ? reply.map(found -> showing(found, "DONE")) : reply;
                }));
    }

    private static Transport.Reply showing(Transport.Reply reply, String status) {
        return new Transport.Reply(reply.status(), reply.body().replace("WAITING_FOR_DEPOSIT", status));
    }
}
