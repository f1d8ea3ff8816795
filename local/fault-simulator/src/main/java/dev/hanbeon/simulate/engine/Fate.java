package dev.hanbeon.simulate.engine;

import dev.hanbeon.simulators.stores.StoreFault;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.toss.TossFault;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a fault does to one call. A call has one fate at most, so delays never add up past the margin by accident.
 *
 * @param atToss how Toss itself treats the call
 * @param atStore likewise for Google Play and the App Store
 */
public record Fate(
        Kind kind,
        Duration time,
        @Nullable TossFault atToss,
        @Nullable Function<StoreOperation, StoreFault> atStore) {
    public static final Fate NONE = of(Kind.NONE);

    public enum Kind {
        NONE,
        FAILS_BEFORE,
        LOSES_REPLY,
        LANDS_LATE,
        /** For a commit. */
        BUSY,
        CRASHES_BEFORE,
        CRASHES_AFTER,
        PAUSES_BEFORE,
        PAUSES_AFTER,
        /** A webhook endpoint answers with something other than a 2xx. */
        REFUSED,
        /** The provider takes this long, and answers. */
        SLOW
    }

    public static Fate of(Kind kind) {
        return of(kind, Duration.ZERO);
    }

    public static Fate of(Kind kind, Duration time) {
        return new Fate(kind, time, null, null);
    }

    public static Fate atToss(TossFault fault) {
        return new Fate(Kind.NONE, Duration.ZERO, fault, null);
    }

    public static Fate atStore(Function<StoreOperation, StoreFault> fault) {
        return new Fate(Kind.NONE, Duration.ZERO, null, fault);
    }
}
