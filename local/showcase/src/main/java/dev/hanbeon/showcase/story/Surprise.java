package dev.hanbeon.showcase.story;

import dev.hanbeon.stack.backend.Backend;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** A timeline or a scene did not go as promised. */
public final class Surprise extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private Surprise(String what) {
        super(what);
    }

    public static void unless(boolean holds, String promise) {
        if (!holds) {
            throw new Surprise("Expected that " + promise);
        }
    }

    /** Moves the stack's clock, a step at a time, until the promise holds. */
    public static void unlessSoon(BooleanSupplier holds, String promise, Backend backend, Duration step) {
        for (Duration waited = Duration.ZERO; !holds.getAsBoolean(); waited = waited.plus(step)) {
            unless(waited.compareTo(LONGEST_WAIT) < 0, promise + " within an hour");
            backend.advance(step);
        }
    }
}
