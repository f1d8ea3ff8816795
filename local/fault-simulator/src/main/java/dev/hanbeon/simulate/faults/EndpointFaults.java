package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.Fate.Kind;
import dev.hanbeon.simulate.engine.PortCall;
import java.time.Duration;
import java.util.List;

/** What the shop's webhook endpoints do wrong, in the seeds that have them. */
public final class EndpointFaults {

    /** Past the three days for which a webhook is tried. */
    private static final Duration FOR_DAYS = Duration.ofHours(74);

    public static final List<Fault> ALL = List.of(
            new Fault("endpoint is down for days", 0.06, 1, EndpointFaults::outlastTheTries),
            new Fault("endpoint is down", 0.5, 1, fault -> takeDown(fault, Spell.draw(fault, Duration.ofMinutes(30)))),
            sometimes("endpoint refuses a webhook", Kind.REFUSED),
            sometimes("endpoint stalls", Kind.SLOW),
            sometimes("endpoint's reply is lost", Kind.LOSES_REPLY));

    private EndpointFaults() {}

    private static Fault sometimes(String name, Kind kind) {
        return Fault.ofCalls(name, 0.7, 0.5, PortCall.WEBHOOK::equals, (dice, call) -> Fate.of(kind));
    }

    private static void outlastTheTries(Injector fault) {
        if (!fault.world().settings().webhooks().isEmpty()) {
            fault.all().lastAtLeast(FOR_DAYS);
            takeDown(fault, new Spell(fault, Duration.ZERO, FOR_DAYS));
        }
    }

    private static void takeDown(Injector fault, Spell spell) {
        String ending = fault.dice().pick(List.of("-erp", "-books"));
        fault.world()
                .onCall((by, call) ->
                        call == PortCall.WEBHOOK && by.lambda().name().endsWith(ending) && spell.strikes(by)
                                ? Fate.of(fault.dice().pick(List.of(Kind.FAILS_BEFORE, Kind.REFUSED)))
                                : null);
    }
}
