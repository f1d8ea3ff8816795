package dev.hanbeon.backoffice.facts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** From one instant up to, but without, another. A null end is open. */
public record Period(@Nullable Instant from, @Nullable Instant before) {
    public static final Period ALL_TIME = new Period(null, null);
}
