package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where faults and plants take hold of a run. Each list is asked in order. */
public final class Hooks {
    /** Null leaves the call to the next hook. */
    public interface OnCall {
        @Nullable
        Fate fateOf(Invocation by, PortCall call);
    }

    /** Changes the delays after which copies of something arrive: no delay loses it, and two repeat it. */
    public interface OnDelivery {
        List<Duration> delays(Lambda to, List<Duration> planned);
    }

    public final List<OnCall> calls = new ArrayList<>();
    public final List<OnDelivery> messages = new ArrayList<>();
    public final List<OnDelivery> streamRecords = new ArrayList<>();
    public final List<OnDelivery> firings = new ArrayList<>();

    /** Wrap an invocation's ports on the world's side of the faults. */
    public final List<BiFunction<Invocation, Ports, Ports>> belowFaults = new ArrayList<>();

    /** Wrap them on the handler's side, as if the wrapper were the service's own code. */
    public final List<BiFunction<Invocation, Ports, Ports>> aboveFaults = new ArrayList<>();

    /** Each adds to the time that a call takes before its effect. */
    public final List<Function<PortCall, Duration>> latencies = new ArrayList<>();

    Fate fateOf(Invocation by, PortCall call) {
        for (OnCall hook : calls) {
            Fate fate = hook.fateOf(by, call);
            if (fate != null) {
                return fate;
            }
        }
        return Fate.NONE;
    }

    static List<Duration> deliver(List<OnDelivery> hooks, Lambda to, Duration delay) {
        List<Duration> delays = List.of(delay);
        for (OnDelivery hook : hooks) {
            delays = hook.delays(to, delays);
        }
        return delays;
    }
}
