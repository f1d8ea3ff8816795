package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.stack.cloud.Cloud;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Job;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Starts the cloud's jobs as tasks, and hands its deliveries to the run's hooks. */
final class CloudDriver implements Scheduler.Source, Faults {
    private static final long UNKNOWN = -1;
    /** No row tells whether a chore has work. It runs this often, as if the firings in between were skipped. */
    private static final int CHORE_MINUTES = 15;

    private final World world;
    private final Dice dice;
    private final int pollMillis;
    private long nextAt = UNKNOWN;
    private Instant sweepsAllUntil = Instant.MIN;
    private int invocations;
    private @Nullable ApiRequest arriving;

    CloudDriver(World world, Dice dice) {
        this.world = world;
        this.dice = dice;
        this.pollMillis = dice.pick(List.of(2, 20, 250));
    }

    /** The cloud's gate. Its next timer is worked out again only after a change. */
    void change(Runnable change) {
        change.run();
        nextAt = UNKNOWN;
    }

    void sweepAllUntil(Instant time) {
        sweepsAllUntil = time.isAfter(sweepsAllUntil) ? time : sweepsAllUntil;
    }

    void nextServes(ApiRequest ask) {
        arriving = ask;
    }

    int invocations() {
        return invocations;
    }

    @Override
    public long nextAt() {
        if (nextAt == UNKNOWN) {
            nextAt = world.cloud().nextTimer().map(Instant::toEpochMilli).orElse(Long.MAX_VALUE);
        }
        return nextAt;
    }

    @Override
    public void startWhatIsDue() {
        Cloud cloud = world.cloud();
        cloud.startNext()
                .ifPresent(job -> world.scheduler().after(dice.millis(0, 5), () -> {
                    Job.Result result = cloud.run(job);
                    change(() -> cloud.finish(job, result));
                }));
        nextAt = UNKNOWN;
    }

    /** A queue is polled at intervals, so that messages come in batches. */
    @Override
    public List<Duration> message(Lambda consumer, Bus.Entry event) {
        Duration nextPoll = Duration.ofMillis(pollMillis - world.now().toEpochMilli() % pollMillis);
        return Hooks.deliver(world.hooks().messages, consumer, nextPoll);
    }

    @Override
    public List<Duration> streamRecord(Lambda relay, Row row) {
        return Hooks.deliver(world.hooks().streamRecords, relay, Duration.ofMillis(1));
    }

    /** A sweep that would find no due row and no unsent event only reports gauges, so most such runs are left out. */
    @Override
    public List<Duration> firing(Lambda schedule) {
        Trigger.Schedule plan = (Trigger.Schedule) schedule.function().trigger();
        boolean isChore = plan.tasks().isEmpty() && !plan.sendsOutbox();
        boolean idle = isChore
                ? world.now().getEpochSecond() / 60 % CHORE_MINUTES != 1
                : world.now().isAfter(sweepsAllUntil)
                        && !world.tables()
                                .holdsWorkFor(
                                        schedule.service(), plan, world.now().plus(World.MAX_SKEW));
        return idle ? NEVER : Hooks.deliver(world.hooks().firings, schedule, Duration.ZERO);
    }

    @Override
    public Ports ports(Lambda lambda, Ports real) {
        Invocation invocation = new Invocation(world, lambda, ++invocations, arriving);
        arriving = null;
        Ports ports = real;
        for (BiFunction<Invocation, Ports, Ports> wrapper : world.hooks().belowFaults) {
            ports = wrapper.apply(invocation, ports);
        }
        ports = FaultyPorts.around(world, invocation, ports);
        for (BiFunction<Invocation, Ports, Ports> wrapper : world.hooks().aboveFaults) {
            ports = wrapper.apply(invocation, ports);
        }
        return ports;
    }
}
