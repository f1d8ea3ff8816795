package dev.hanbeon.emulator;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Starts a function at a fixed rate of the stack's clock. Ticks that pass during a run count as one. */
final class Schedule extends Source {
    private final Duration rate;
    private volatile Instant next;

    Schedule(Lambda lambda, Duration rate, InstantSource clock, Invoker invoker) {
        super(lambda, 1, clock, invoker);
        this.rate = rate;
        this.next = clock.instant().plus(rate);
    }

    @Override
    void poll() {
        Instant tick = next;
        Duration late = Duration.between(tick, clock.instant());
        if (!late.isNegative()) {
            next = tick.plus(rate.multipliedBy(late.dividedBy(rate) + 1));
            invoker.invoke(lambda, Json.object());
        }
    }

    @Override
    Optional<Instant> nextTimer() {
        return Optional.of(next);
    }
}
