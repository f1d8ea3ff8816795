package dev.hanbeon.deployment.load;

import dev.hanbeon.platform.ports.Sleeper;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.ObjIntConsumer;

/** A fixed rate. Each arrival has its own time, so neither a slow reply nor a late start moves the next one. */
record Arrivals(int perSecond, int seconds) {
    int count() {
        return perSecond * seconds;
    }

    /** @param start is given each arrival's planned time and its number, and must not wait */
    void run(InstantSource clock, Sleeper sleeper, ObjIntConsumer<Instant> start) {
        Instant first = clock.instant();
        for (int number = 0; number < count(); number++) {
            Instant planned = first.plus(Duration.ofSeconds(number).dividedBy(perSecond));
            Duration early = Duration.between(clock.instant(), planned);
            if (early.compareTo(Duration.ZERO) > 0) {
                sleeper.sleep(early);
            }
            start.accept(planned, number);
        }
    }
}
