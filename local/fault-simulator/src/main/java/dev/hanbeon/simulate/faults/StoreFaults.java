package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulators.stores.StoreFault;
import java.time.Duration;
import java.util.List;

/** Faults of Google Play and the App Store. */
public final class StoreFaults {
    private static final List<StoreFault.Symptom> SYMPTOMS = List.of(StoreFault.Symptom.values());

    public static final List<Fault> ALL = List.of(
            new Fault("store down", 0.6, 1, StoreFaults::goDown),
            new Fault(
                    "store slow",
                    0.8,
                    0.6,
                    fault -> fault.onCalls(
                            PortCall.STORE::equals,
                            call -> Fate.of(Fate.Kind.SLOW, fault.dice().millis(1000, 4900)))),
            new Fault(
                    "store answers an error",
                    0.8,
                    0.4,
                    fault -> fault.onCalls(
                            PortCall.STORE::equals,
                            call -> error(fault, fault.dice().chance(0.5)))));

    private StoreFaults() {}

    private static void goDown(Injector fault) {
        Spell spell = Spell.draw(fault, Duration.ofMinutes(25));
        fault.world().onCall((by, call) -> call == PortCall.STORE && spell.strikes(by) ? error(fault, false) : null);
    }

    private static Fate error(Injector fault, boolean acts) {
        StoreFault.Symptom symptom = fault.dice().pick(SYMPTOMS);
        return Fate.atStore(operation -> new StoreFault(operation, acts, symptom, 1));
    }
}
