package dev.hanbeon.stack.backend;

import dev.hanbeon.platform.ports.PortFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a back end's jobs and requests on real threads, and moves its clock between them. Its monitor also guards the
 * state of its subclass, whose methods it calls with the monitor held.
 */
public abstract class Pacer implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(25);

    private final MovableClock clock;
    private final Duration giveWay;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "hanbeon-worker");
        thread.setDaemon(true);
        return thread;
    });
    /** One for each invocation that is asleep. */
    private final List<Instant> wakeUps = new ArrayList<>();

    private int jobs;
    private int requests;
    private int waiters;
    private int advances;
    private boolean closed;

    /** @param giveWay how long a request stands back for an advance, which steady traffic would otherwise never let jump */
    protected Pacer(MovableClock clock, Duration giveWay) {
        this.clock = clock;
        this.giveWay = giveWay;
    }

    /** Starts what is ready and has room, each with {@link #startJob}. */
    protected abstract void startJobs();

    /** The times at which a job that has room falls due. */
    protected abstract Stream<Instant> timers();

    /** Whether work is on its way that no job shows yet. */
    protected boolean expectsWork() {
        return false;
    }

    /** Runs one invocation on this thread. */
    public <T> T request(Supplier<T> invocation) {
        synchronized (this) {
            requireOpen();
            Instant patience = Instant.now().plus(giveWay);
            while (advances > 0 && Instant.now().isBefore(patience)) {
                await(TICK);
            }
            requests++;
        }
        try {
            return invocation.get();
        } finally {
            change(() -> requests--);
        }
    }

    public synchronized void sleep(Duration duration) {
        Instant wakeUp = clock.instant().plus(duration);
        wakeUps.add(wakeUp);
        notifyAll();
        try {
            while (clock.instant().isBefore(wakeUp)) {
                await(Duration.between(clock.instant(), wakeUp));
            }
        } finally {
            wakeUps.remove(wakeUp);
        }
    }

    /**
     * Jumps only while every invocation is asleep, and no further than the first timer or wake-up. So no deadline,
     * lease or visibility timeout runs out under a handler that is working.
     */
    public synchronized void advance(Duration duration) {
        advances++;
        try {
            for (Duration left = duration; !left.isZero(); ) {
                settleUntil(() ->
                        jobs + requests <= wakeUps.size() && wakeUps.stream().allMatch(clock.instant()::isBefore));
                Duration step = untilNextStop(left);
                clock.jump(step);
                left = left.minus(step);
                notifyAll();
            }
            awaitIdle();
        } finally {
            advances--;
            notifyAll();
        }
    }

    public synchronized void awaitIdle() {
        settleUntil(() -> jobs == 0);
    }

    @Override
    public synchronized void close() {
        closed = true;
        threads.shutdownNow();
        notifyAll();
    }

    /** From now on, jobs also start when real time brings them due. */
    protected final void startTicking() {
        threads.execute(this::tick);
    }

    protected final void startJob(Runnable job) {
        jobs++;
        threads.execute(() -> {
            try {
                job.run();
            } finally {
                change(() -> jobs--);
            }
        });
    }

    /** Makes a change under the monitor, and starts what it has made ready. */
    protected final synchronized void change(Runnable change) {
        change.run();
        dispatch();
        notifyAll();
    }

    protected final int runningJobs() {
        return jobs;
    }

    /** Whether somebody waits for the jobs to end. */
    protected final boolean isAwaited() {
        return waiters > 0;
    }

    protected final boolean isClosed() {
        return closed;
    }

    private void dispatch() {
        if (!closed) {
            startJobs();
        }
    }

    private Duration untilNextStop(Duration limit) {
        Instant now = clock.instant();
        return Stream.concat(timers(), wakeUps.stream())
                .map(stop -> stop.isAfter(now) ? Duration.between(now, stop) : Duration.ZERO)
                .reduce(limit, BinaryOperator.minBy(Comparator.naturalOrder()));
    }

    private void settleUntil(BooleanSupplier still) {
        requireOpen();
        waiters++;
        try {
            dispatch();
            while (!still.getAsBoolean() || expectsWork()) {
                await(TICK);
                dispatch();
            }
        } finally {
            waiters--;
        }
    }

    private synchronized void tick() {
        try {
            while (!closed) {
                dispatch();
                await(TICK);
            }
        } catch (PortFailure stopping) {
            // Closing is what ends the ticks.
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Every caller loops on its own condition.
    private void await(Duration atMost) {
        requireOpen();
        try {
            wait(Math.max(1, atMost.toMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortFailure("The local stack was interrupted", e);
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new PortFailure("The local stack has stopped", null);
        }
    }
}
