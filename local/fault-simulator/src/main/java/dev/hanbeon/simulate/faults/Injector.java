package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** One fault in one run. */
public final class Injector {
    private final Injectors all;
    private final Fault fault;
    private final Dice dice;
    private final double rate;

    Injector(Injectors all, Fault fault) {
        this.all = all;
        this.fault = fault;
        this.dice = all.world().dice(fault.name());
        this.rate = fault.maxRate() * dice.pick(List.of(0.15, 0.4, 1.0));
    }

    World world() {
        return all.world();
    }

    Injectors all() {
        return all;
    }

    Dice dice() {
        return dice;
    }

    /** Decides one occasion, and records it if the fault strikes. It never does in the calm phase. */
    boolean strikes(Object victim) {
        return strikes(dice, 1, victim);
    }

    boolean strikes(Dice chance, double weight, Object victim) {
        return all.isFaulty() && chance.chance(rate * weight) && struck(victim);
    }

    /** Records a strike that was decided in another way. Always true. */
    boolean struck(Object victim) {
        all.injected().count(fault.name());
        world().trace().note("! " + fault.name(), victim::toString);
        return true;
    }

    /** Gives a fate to some of the calls. Those that move money are few, so they are struck more often. */
    void onCalls(Predicate<PortCall> calls, Function<PortCall, Fate> fate) {
        world().onCall((by, call) -> {
            double weight = call.isToss() ? 5 : call == PortCall.QUERY ? 0.05 : 1;
            return all.isFaulty() && calls.test(call) && dice.chance(rate * weight) && struck(call + " by " + by)
                    ? fate.apply(call)
                    : null;
        });
    }
}
