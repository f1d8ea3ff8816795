package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.toss.Call;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.cloud.DirectTransport;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Carries calls to Toss. Each takes time between its arrival and its effect, in which its key answers 409. */
record TossWire(TossSimulator toss, Scheduler scheduler, Dice dice) {
    Optional<Transport.Reply> carry(Transport.Call call, Fate fate) {
        Instant givesUpAt = scheduler.instant().plus(call.timeout());
        TossFault fault = fate.atToss();
        if (fault != null) {
            toss.script(fault);
        }
        Call arrived = toss.begin(DirectTransport.requestOf(call));
        toss.clearFaults();
        scheduler.sleep(fate.kind() == Fate.Kind.SLOW ? fate.time() : dice.millis(20, 400));
        Outcome outcome = arrived.finish();
        if (fault != null && fault.runsFor() != null) {
            // Toss has no thread, so a held call acts only when somebody looks.
            scheduler.after(fault.runsFor(), toss::catchUp);
        }
        return DirectTransport.replyOf(outcome).or(() -> silence(givesUpAt));
    }

    /** The connection either drops at once or hangs until the caller gives up. */
    Optional<Transport.Reply> silence(Instant givesUpAt) {
        if (dice.chance(0.4)) {
            scheduler.sleep(Duration.between(scheduler.instant(), givesUpAt));
        }
        return Optional.empty();
    }
}
