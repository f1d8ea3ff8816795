package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.net.URI;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** After a cancel that got no reply, the client reads a 409 as one of Toss's definite refusals. */
final class StillRunningIsFailure implements Plant {
    @Override
    public String defect() {
        return "A timeout and then 409 IDEMPOTENT_REQUEST_PROCESSING is taken as a failure, while the refund goes through.";
    }

    @Override
    public void install(World world) {
        Set<URI> timedOut = new HashSet<>();
        Graft.ports(
                world,
                "payment/.*",
                ports -> ports.withTransport(call -> {
                    Optional<Transport.Reply> reply = ports.transport().exchange(call);
                    if (PortCall.of(call) != PortCall.CANCEL) {
                        return reply;
                    }
                    if (reply.isEmpty()) {
                        timedOut.add(call.uri());
                    }
                    return reply.filter(answer -> answer.status() == 409 && timedOut.contains(call.uri()))
                                    .isPresent()
                            ? Graft.refusal("NOT_CANCELABLE_PAYMENT")
                            : reply;
                }));
    }
}
