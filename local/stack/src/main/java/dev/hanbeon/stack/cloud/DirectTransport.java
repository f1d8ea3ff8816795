package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Outcome;
import dev.hanbeon.simulators.toss.TossRequest;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.util.Objects;
import java.util.Optional;

/** Carries the real Toss client's calls to the simulator without a socket. A call that hangs costs its timeout. */
public record DirectTransport(TossSimulator toss, Sleeper sleeper) implements Transport {
    @Override
    public Optional<Transport.Reply> exchange(Transport.Call call) {
        Outcome outcome = toss.handle(requestOf(call));
        if (outcome instanceof Outcome.Reply reply) {
            return Optional.of(new Transport.Reply(reply.status(), reply.body()));
        }
        if (outcome != Outcome.NoReply.CLOSE) {
            sleeper.sleep(call.timeout());
        }
        return Optional.empty();
    }

    public static TossRequest requestOf(Transport.Call call) {
        String query = call.uri().getRawQuery();
        String target = call.uri().getRawPath() + (query == null ? "" : "?" + query);
        return new TossRequest(call.method(), target, call.headers(), Objects.requireNonNullElse(call.body(), ""));
    }
}
