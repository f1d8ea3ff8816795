package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulators.stores.StoreFault;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Faults of Google Play and the App Store. */
public final class StoreFaults {
    private static final List<StoreFault.Symptom> SYMPTOMS = List.of(StoreFault.Symptom.values());

    public static final List<Fault> ALL = List.of(
            new Fault("store down", 0.6, 1, StoreFaults::goDown),
            ofCalls("store slow", 0.6, dice -> Fate.of(Fate.Kind.SLOW, dice.millis(1000, 4900))),
            ofCalls("store answers an error", 0.4, dice -> error(dice, dice.chance(0.5))));

    private StoreFaults() {}

    private static Fault ofCalls(String name, double maxRate, Function<Dice, Fate> fate) {
        return Fault.ofCalls(name, 0.8, maxRate, PortCall.STORE::equals, (dice, call) -> fate.apply(dice));
    }

    private static void goDown(Injector fault) {
        Spell spell = Spell.draw(fault, Duration.ofMinutes(25));
        fault.world()
                .onCall((by, call) -> call == PortCall.STORE && spell.strikes(by) ? error(fault.dice(), false) : null);
    }

    private static Fate error(Dice dice, boolean acts) {
        StoreFault.Symptom symptom = dice.pick(SYMPTOMS);
        return Fate.atStore(operation -> new StoreFault(operation, acts, symptom, 1));
    }
}
