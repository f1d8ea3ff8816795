package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Counter;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.World;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The faults that are on in one run, and the phase in which they strike. */
public final class Injectors {
    private final World world;
    private final Map<String, Injector> on = new HashMap<>();
    private final Counter injected = new Counter();
    private Duration length;
    private Instant from = Instant.MAX;
    private Instant until = Instant.MAX;

    public Injectors(World world, List<Fault> faults) {
        this.world = world;
        this.length = world.dice("faulty phase").seconds(5 * 60, 40 * 60);
        for (Fault fault : faults) {
            Injector injector = new Injector(this, fault);
            on.put(fault.name(), injector);
            fault.installer().accept(injector);
        }
    }

    /** Begins the faulty phase, and returns how long it lasts. */
    public Duration begin() {
        from = world.now();
        until = from.plus(length);
        return length;
    }

    /** Whether an actor gives in to a habit now. It throws its own dice, so that other actors do not change its day. */
    public boolean strikes(Fault habit, Dice dice, String who) {
        Injector injector = on.get(habit.name());
        return injector != null && injector.strikes(dice, 1, who);
    }

    public boolean isOn(Fault fault) {
        return on.containsKey(fault.name());
    }

    /** For a habit that shapes the whole run. It strikes once, before the faulty phase. */
    public boolean shapesRun(Fault habit) {
        Injector injector = on.get(habit.name());
        return injector != null && injector.struck("the whole run");
    }

    public Counter injected() {
        return injected;
    }

    World world() {
        return world;
    }

    boolean isFaulty() {
        return !world.now().isBefore(from) && world.now().isBefore(until);
    }

    Duration elapsed() {
        return Duration.between(from, world.now());
    }

    /** For a fault that takes longer than the usual phase. */
    void lastAtLeast(Duration least) {
        length = least.compareTo(length) > 0 ? least : length;
    }
}
