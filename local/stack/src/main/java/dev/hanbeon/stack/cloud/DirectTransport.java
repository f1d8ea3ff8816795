package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.util.Objects;
import java.util.Optional;

/** Carries the real Toss client's calls to the simulator without a socket. A call that hangs costs its timeout. */
public record DirectTransport(TossSimulator toss, Sleeper sleeper) implements Transport {
    @Override
    public Optional<Transport.Reply> exchange(Transport.Call call) {
        Outcome outcome = toss.handle(requestOf(call));
        if (outcome instanceof Outcome.NoReply && outcome != Outcome.NoReply.CLOSE) {
            sleeper.sleep(call.timeout());
        }
        return replyOf(outcome);
    }

    public static Optional<Transport.Reply> replyOf(Outcome outcome) {
        return outcome instanceof Outcome.Reply reply
                ? Optional.of(new Transport.Reply(reply.status(), reply.body()))
                : Optional.empty();
    }

    public static ProviderRequest requestOf(Transport.Call call) {
        String query = call.uri().getRawQuery();
        String target = call.uri().getRawPath() + (query == null ? "" : "?" + query);
        return new ProviderRequest(call.method(), target, call.headers(), Objects.requireNonNullElse(call.body(), ""));
    }
}
