package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Fault;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Lambda;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Strikes between a function and Toss: the next charge, the next refund, or the webhooks. */
public final class TossCallFaults {
    public enum Mishap {
        LOSE_REPLY,
        CRASH_BEFORE,
        CRASH_AFTER
    }

    /** @param orderId null for any order */
    record Trap(Mishap mishap, @Nullable String orderId, TossSimulator toss) {}

    private final Journal journal;
    private final Map<Operation, Trap> traps = new ConcurrentHashMap<>();
    private volatile boolean webhooksLost;

    TossCallFaults(Journal journal) {
        this.journal = journal;
    }

    /** Whether it strikes the next call, of whichever order. */
    public boolean isArmed(Operation operation, Mishap mishap) {
        Trap trap = traps.get(operation);
        return trap != null && trap.mishap() == mishap && trap.orderId() == null;
    }

    /** The one order whose call a scene is waiting to strike. */
    public Optional<String> armedOnlyFor(Operation operation) {
        return Optional.ofNullable(traps.get(operation)).map(Trap::orderId);
    }

    public void disarm(Operation operation) {
        traps.remove(operation);
    }

    public boolean losesWebhooks() {
        return webhooksLost;
    }

    public void loseWebhooks(boolean lost) {
        webhooksLost = lost;
    }

    /** The simulator does not repeat a webhook, so one whose function never starts is lost. */
    void starting(Lambda lambda) {
        if (webhooksLost && lambda.name().equals("payment/webhook")) {
            throw new Crash("The fault panel lost this webhook");
        }
    }

    void arm(Operation operation, Trap trap) {
        traps.put(operation, trap);
    }

    Optional<Transport.Reply> exchange(Lambda caller, Transport.Call call, Transport wire) {
        Operation operation = operationOf(call);
        Trap trap = traps.get(operation);
        if (trap == null || !concerns(call, trap.orderId()) || !traps.remove(operation, trap)) {
            return wire.exchange(call);
        }
        if (trap.mishap() == Mishap.LOSE_REPLY) {
            // The simulator loses it, so that its own log shows a call without an answer.
            trap.toss().script(Fault.after(operation, Symptom.NO_REPLY));
        }
        Optional<Transport.Reply> reply = trap.mishap() == Mishap.CRASH_BEFORE ? Optional.empty() : wire.exchange(call);
        journal.note(trap.mishap().name(), caller.name());
        if (trap.mishap() != Mishap.LOSE_REPLY) {
            throw new Crash("The fault panel killed this function");
        }
        return reply;
    }

    private static Operation operationOf(Transport.Call call) {
        String path = call.uri().getPath();
        if (path.endsWith("/payments/confirm")) {
            return Operation.CONFIRM;
        }
        return path.endsWith("/cancel") ? Operation.CANCEL : Operation.LOOKUP;
    }

    /** The key of every call that moves money names its order. */
    private static boolean concerns(Transport.Call call, @Nullable String orderId) {
        return orderId == null
                || call.headers().getOrDefault("Idempotency-Key", "").contains(orderId);
    }
}
