package dev.hanbeon.simulators.toss;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The switches that are on. */
public record Quirks(Set<Quirk> on) {
    public static final Quirks DEFAULT = of();
    public static final Quirks OPPOSITE = DEFAULT.opposite();

    public Quirks {
        on = Collections.unmodifiableSet(copy(on));
    }

    public static Quirks of(Quirk... on) {
        return new Quirks(copy(Arrays.asList(on)));
    }

    /** Tosses a coin for each switch. */
    public static Quirks random(RandomGenerator random) {
        return of(Arrays.stream(Quirk.values())
                .filter(unused -> random.nextBoolean())
                .toArray(Quirk[]::new));
    }

    public boolean has(Quirk quirk) {
        return on.contains(quirk);
    }

    public Quirks opposite() {
        return new Quirks(EnumSet.complementOf(copy(on)));
    }

    private static EnumSet<Quirk> copy(Collection<Quirk> quirks) {
        EnumSet<Quirk> copy = EnumSet.noneOf(Quirk.class);
        copy.addAll(quirks);
        return copy;
    }
}
