package dev.hanbeon.simulate.faults;

import java.time.Duration;

/** A stretch of the faulty phase in which a fault strikes every time. */
record Spell(Injector fault, Duration from, Duration until) {
    static Spell draw(Injector fault, Duration longest) {
        Duration from = fault.dice().upTo(Duration.ofMinutes(5));
        return new Spell(fault, from, from.plus(fault.dice().seconds(5, (int) longest.toSeconds())));
    }

    boolean strikes(Object victim) {
        if (!fault.all().isFaulty()) {
            return false;
        }
        Duration elapsed = fault.all().elapsed();
        return elapsed.compareTo(from) >= 0 && elapsed.compareTo(until) < 0 && fault.struck(victim);
    }
}
