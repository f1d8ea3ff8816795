package dev.hanbeon.simulators.toss;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A scripted failure of the next {@code times} matching calls. A repeat of an idempotency key counts as a call.
 *
 * @param runsFor how long a {@code WHILE_RUNNING} call takes; null means until it is released
 */
public record TossFault(
        Operation operation,
        Timing timing,
        Symptom symptom,
        @Nullable Duration runsFor,
        @Nullable String orderIdPrefix,
        @Nullable String paymentKey,
        int times) {
    public enum Timing {
        BEFORE,
        AFTER,
        WHILE_RUNNING
    }

    public TossFault {
        if (times < 1) {
            throw new IllegalArgumentException("times must be at least 1");
        }
        if (runsFor != null && (timing != Timing.WHILE_RUNNING || runsFor.isNegative())) {
            throw new IllegalArgumentException("A running time goes with WHILE_RUNNING only, and is not negative");
        }
    }

    /** The call does nothing. */
    public static TossFault before(Operation operation, Symptom symptom) {
        return new TossFault(operation, Timing.BEFORE, symptom, null, null, null, 1);
    }

    /** The call takes effect, and its answer is replaced. */
    public static TossFault after(Operation operation, Symptom symptom) {
        return new TossFault(operation, Timing.AFTER, symptom, null, null, null, 1);
    }

    /** The caller gets no reply, and the call takes effect once the simulator's clock has moved this far. */
    public static TossFault runningFor(Operation operation, Duration duration) {
        return new TossFault(operation, Timing.WHILE_RUNNING, Symptom.NO_REPLY, duration, null, null, 1);
    }

    /** The caller gets no reply, and the call takes effect on {@link TossSimulator#releaseHeldCalls}. */
    public static TossFault held(Operation operation) {
        return new TossFault(operation, Timing.WHILE_RUNNING, Symptom.NO_REPLY, null, null, null, 1);
    }

    public TossFault showing(Symptom other) {
        return new TossFault(operation, timing, other, runsFor, orderIdPrefix, paymentKey, times);
    }

    public TossFault forOrders(String prefix) {
        return new TossFault(operation, timing, symptom, runsFor, prefix, paymentKey, times);
    }

    public TossFault forPayment(String key) {
        return new TossFault(operation, timing, symptom, runsFor, orderIdPrefix, key, times);
    }

    public TossFault times(int calls) {
        return new TossFault(operation, timing, symptom, runsFor, orderIdPrefix, paymentKey, calls);
    }

    /** Lasts until {@link TossSimulator#clearFaults}. */
    public TossFault always() {
        return times(Integer.MAX_VALUE);
    }

    boolean matches(CallRecord call) {
        String orderId = call.orderId();
        return operation == call.operation()
                && (paymentKey == null || paymentKey.equals(call.paymentKey()))
                && (orderIdPrefix == null || (orderId != null && orderId.startsWith(orderIdPrefix)));
    }
}
