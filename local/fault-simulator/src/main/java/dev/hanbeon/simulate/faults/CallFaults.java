package dev.hanbeon.simulate.faults;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Fate;
import dev.hanbeon.simulate.engine.Fate.Kind;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.time.Duration;
import java.util.List;

/** Faults of any call, and of the process that makes it. */
public final class CallFaults {
    /** With clock skew on top, this is still inside the default margin of two minutes. */
    static final Duration INSIDE_MARGIN = Duration.ofSeconds(90);

    public static final List<Fault> ALL = List.of(
            always("call fails before its effect", 0.06, Kind.FAILS_BEFORE),
            always("call loses its reply", 0.06, Kind.LOSES_REPLY),
            Fault.ofCalls("call lands after its caller gave up", 0.3, 0.05, call -> true, CallFaults::landLate),
            always("crash before a call", 0.03, Kind.CRASHES_BEFORE),
            always("crash after a call", 0.03, Kind.CRASHES_AFTER),
            new Fault("worker paused beyond its lease", 0.3, 0.03, CallFaults::pauseWorkers),
            new Fault("clock skew", 0.3, 1, CallFaults::skewClocks),
            Fault.ofCalls("Busy commit", 0.3, 0.5, PortCall.COMMIT::equals, (dice, call) -> Fate.of(Kind.BUSY)),
            Fault.ofCalls("Unknown commit", 0.3, 0.3, PortCall.COMMIT::equals, CallFaults::leaveUnknown),
            new Fault("table unreachable", 0.15, 1, CallFaults::cutOffATable),
            new Fault("lagging index", 0.25, 1, LaggingIndexes::install));

    private CallFaults() {}

    private static Fault always(String name, double maxRate, Kind kind) {
        return new Fault(name, 0.3, maxRate, fault -> fault.onCalls(call -> true, call -> Fate.of(kind)));
    }

    private static Fate landLate(Dice dice, PortCall call) {
        return Fate.of(Kind.LANDS_LATE, dice.upTo(INSIDE_MARGIN));
    }

    private static Fate leaveUnknown(Dice dice, PortCall call) {
        Kind kind = dice.pick(List.of(Kind.FAILS_BEFORE, Kind.LOSES_REPLY, Kind.LANDS_LATE));
        return Fate.of(kind, dice.upTo(Duration.ofSeconds(5)));
    }

    /** A call to Toss that is held up on its way out still lands within a margin of the lease's end. */
    private static void pauseWorkers(Injector fault) {
        Duration lease = fault.world().settings().claimLease();
        fault.onCalls(call -> true, call -> {
            boolean before = fault.dice().chance(0.5);
            Duration beyond = fault.dice().seconds(1, before && call.isToss() ? 40 : 600);
            return Fate.of(before ? Kind.PAUSES_BEFORE : Kind.PAUSES_AFTER, lease.plus(beyond));
        });
    }

    private static void skewClocks(Injector fault) {
        int most = (int) World.MAX_SKEW.toMillis();
        fault.world().wrapBelowFaults((invocation, ports) -> {
            if (fault.strikes(invocation)) {
                invocation.skewClock(fault.dice().millis(-most, most));
            }
            return ports;
        });
    }

    /** Long enough for a consumer to use up its retries, so that messages reach the dead-letter queue. */
    private static void cutOffATable(Injector fault) {
        String service =
                fault.dice().pick(fault.world().deployment().services()).name();
        Spell spell = Spell.draw(fault, Duration.ofMinutes(4));
        fault.world()
                .onCall((by, call) -> (call == PortCall.READ || call == PortCall.COMMIT)
                                && by.lambda().service().equals(service)
                                && spell.strikes(by)
                        ? Fate.of(Kind.FAILS_BEFORE)
                        : null);
    }
}
