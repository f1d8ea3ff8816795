package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Operation;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Steps between a function and Toss, once, on the next call of a kind. */
public final class TossTraps implements Faults {
    /** Stands in for one call. It lets the call through with {@code send}, and may throw a {@link Crash}. */
    public interface Strike {
        Optional<Transport.Reply> apply(Lambda caller, Supplier<Optional<Transport.Reply>> send);
    }

    /** @param orderId null for any order */
    public record Trap(Strike strike, @Nullable String orderId) {
        /** The key of every call that moves money names its order. */
        boolean concerns(Transport.Call call) {
            return orderId == null
                    || call.headers().getOrDefault("Idempotency-Key", "").contains(orderId);
        }
    }

    private final Map<Operation, Trap> traps = new ConcurrentHashMap<>();

    public static Operation operationOf(Transport.Call call) {
        String path = call.uri().getRawPath();
        if (path.endsWith("/payments/confirm")) {
            return Operation.CONFIRM;
        }
        if (path.endsWith("/cash-receipts")) {
            return call.method().equals("GET") ? Operation.RECEIPTS : Operation.ISSUE_RECEIPT;
        }
        if (path.endsWith("/cancel")) {
            return path.contains("/cash-receipts/") ? Operation.CANCEL_RECEIPT : Operation.CANCEL;
        }
        if (path.endsWith("/settlements")) {
            return Operation.SETTLEMENTS;
        }
        return path.endsWith("/transactions") ? Operation.TRANSACTIONS : Operation.LOOKUP;
    }

    public void arm(Operation operation, Strike strike, @Nullable String orderId) {
        traps.put(operation, new Trap(strike, orderId));
    }

    /** Runs the action once Toss has answered, before the function sees the answer. */
    public void afterNext(Operation operation, Runnable action) {
        Strike strike = (caller, send) -> {
            Optional<Transport.Reply> reply = send.get();
            action.run();
            return reply;
        };
        arm(operation, strike, null);
    }

    public void disarm(Operation operation) {
        traps.remove(operation);
    }

    public Optional<Trap> armed(Operation operation) {
        return Optional.ofNullable(traps.get(operation));
    }

    @Override
    public Ports ports(Lambda lambda, Ports ports) {
        return ports.withTransport(call -> {
            Operation operation = operationOf(call);
            Trap trap = traps.get(operation);
            return trap != null && trap.concerns(call) && traps.remove(operation, trap)
                    ? trap.strike().apply(lambda, () -> ports.transport().exchange(call))
                    : ports.transport().exchange(call);
        });
    }
}
