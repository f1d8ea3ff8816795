package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.TossTraps;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Strikes between a function and Toss: the next charge, the next refund, or the webhooks. */
public final class TossCallFaults {
    public enum Mishap {
        LOSE_REPLY,
        CRASH_BEFORE,
        CRASH_AFTER
    }

    private record Armed(Operation operation, Mishap mishap, TossSimulator toss, Journal journal)
            implements TossTraps.Strike {
        @Override
        public Optional<Transport.Reply> apply(Lambda caller, Supplier<Optional<Transport.Reply>> send) {
            if (mishap == Mishap.LOSE_REPLY) {
                // The simulator loses it, so that its own log shows a call without an answer.
                toss.script(TossFault.after(operation, Symptom.NO_REPLY));
            }
            Optional<Transport.Reply> reply = mishap == Mishap.CRASH_BEFORE ? Optional.empty() : send.get();
            journal.note(mishap.name(), caller.name());
            if (mishap != Mishap.LOSE_REPLY) {
                throw new Crash("The fault panel killed this function");
            }
            return reply;
        }
    }

    private final Journal journal;
    private final TossTraps traps = new TossTraps();
    private volatile boolean webhooksLost;

    TossCallFaults(Journal journal) {
        this.journal = journal;
    }

    /** Whether it strikes the next call, of whichever order. */
    public boolean isArmed(Operation operation, Mishap mishap) {
        return traps.armed(operation)
                .filter(trap ->
                        trap.orderId() == null && trap.strike() instanceof Armed armed && armed.mishap() == mishap)
                .isPresent();
    }

    /** The one order whose call a scene is waiting to strike. */
    public Optional<String> armedOnlyFor(Operation operation) {
        return traps.armed(operation).map(TossTraps.Trap::orderId);
    }

    public void disarm(Operation operation) {
        traps.disarm(operation);
    }

    public boolean losesWebhooks() {
        return webhooksLost;
    }

    public void loseWebhooks(boolean lost) {
        webhooksLost = lost;
    }

    /** @param orderId null for any order */
    void arm(Operation operation, Mishap mishap, @Nullable String orderId, TossSimulator toss) {
        traps.arm(operation, new Armed(operation, mishap, toss, journal), orderId);
    }

    /** The simulator does not repeat a webhook, so one whose function never starts is lost. */
    Ports ports(Lambda lambda, Ports ports) {
        if (webhooksLost && lambda.name().equals("payment/webhook")) {
            throw new Crash("The fault panel lost this webhook");
        }
        return traps.ports(lambda, ports);
    }
}
