package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.PortCall;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One way for the world to go wrong.
 *
 * @param share the part of all seeds that turn it on
 * @param maxRate each seed draws its own chance per occasion, up to this
 * @param installer hooks it into a run
 */
public record Fault(String name, double share, double maxRate, Consumer<Injector> installer) {
    /** Gives some of these calls a fate. */
    static Fault ofCalls(
            String name,
            double share,
            double maxRate,
            Predicate<PortCall> calls,
            BiFunction<Dice, PortCall, Fate> fate) {
        return new Fault(name, share, maxRate, fault -> fault.onCalls(calls, call -> fate.apply(fault.dice(), call)));
    }

    /** A habit of the whole run. In half of its runs the faulty phase lasts this long, to reach what comes late. */
    public static Fault longHabit(String name, double share, Duration length) {
        return new Fault(name, share, 1, injector -> {
            if (injector.dice().chance(0.5)) {
                injector.all().lastAtLeast(length);
            }
        });
    }

    /** Something that an actor does when {@link Injectors#strikes} says so. It needs no hook. */
    public static Fault habit(String name, double share, double maxRate) {
        return new Fault(name, share, maxRate, injector -> {});
    }
}
