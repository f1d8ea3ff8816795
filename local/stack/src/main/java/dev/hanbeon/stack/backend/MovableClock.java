package dev.hanbeon.stack.backend;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicReference;

/** Real time plus an offset that only grows. */
public final class MovableClock implements InstantSource {
    private final AtomicReference<Duration> offset = new AtomicReference<>(Duration.ZERO);

    @Override
    public Instant instant() {
        return Instant.now().plus(offset.get());
    }

    /** Only moves the hands. {@link Backend#advance} also runs what falls due on the way. */
    public void jump(Duration duration) {
        offset.accumulateAndGet(duration, Duration::plus);
    }
}
