package dev.hanbeon.showcase.demo;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.Rewire;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Acts between a function and Toss, and lets the clock jump over back-offs so that nobody waits for them. */
final class Stagehand implements Faults {
    private final MovableClock clock;
    private final AtomicReference<@Nullable Runnable> afterMoneyMoves = new AtomicReference<>();

    Stagehand(MovableClock clock) {
        this.clock = clock;
    }

    /** Runs once Toss has answered the next confirm or cancel, before the function sees the answer. */
    void afterNextMoneyCall(Runnable action) {
        afterMoneyMoves.set(action);
    }

    @Override
    public Ports ports(Lambda lambda, Ports ports) {
        return Rewire.transport(Rewire.sleeper(ports, clock::jump), call -> {
            Optional<Transport.Reply> reply = ports.transport().exchange(call);
            Runnable action = call.method().equals("POST") ? afterMoneyMoves.getAndSet(null) : null;
            if (action != null) {
                action.run();
            }
            return reply;
        });
    }
}
