package dev.hanbeon.emulator;

import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Observer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides when each source is polled, and so knows when the stack is idle and when its clock may jump.
 *
 * <p>Emulators are slow, so a source is polled at once only when this process has sent it something or its timer is
 * due. While nothing else runs, the sources take turns to look for what others have sent.
 */
final class Dispatcher implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(25);
    private static final Duration LOOK_AROUND = Duration.ofMillis(150);
    private static final Duration GIVE_WAY = Duration.ofSeconds(1);
    private static final Duration LOOK_FOR_EXPECTED = Duration.ofMillis(200);

    /** An emulator serves one call at a time. With more callers than these, calls time out in its queue. */
    private static final int MAX_POLLS = 8;

    private static final int MAX_REQUESTS = 12;

    private static final class Turns {
        int running;
        boolean failing;
        Instant lastPoll = Instant.EPOCH;
    }

    private final MovableClock clock;
    private final Observer observer;
    private final Map<Source, Turns> sources = new LinkedHashMap<>();
    private final Semaphore admission = new Semaphore(MAX_REQUESTS, true);
    private final List<Instant> sleepers = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "hanbeon-poller");
        thread.setDaemon(true);
        return thread;
    });

    private Instant lastEnd = Instant.EPOCH;
    private int polls;
    private int requests;
    private int waiters;
    private int advances;
    private boolean closed;

    Dispatcher(MovableClock clock, Observer observer) {
        this.clock = clock;
        this.observer = observer;
    }

    synchronized void start(List<Source> all) {
        all.forEach(source -> sources.put(source, new Turns()));
        // An earlier run may have left messages waiting.
        all.forEach(Source::poke);
        threads.execute(this::tick);
    }

    <T> T request(Supplier<T> invocation) {
        admission.acquireUninterruptibly();
        try {
            synchronized (this) {
                // Steady traffic would otherwise never leave the clock a moment to jump in.
                Instant patience = Instant.now().plus(GIVE_WAY);
                waitUntil(() -> advances == 0 || Instant.now().isAfter(patience));
                requests++;
            }
            try {
                return invocation.get();
            } finally {
                synchronized (this) {
                    requests--;
                    dispatch();
                    notifyAll();
                }
            }
        } finally {
            admission.release();
        }
    }

    synchronized void sleep(Duration duration) {
        Instant end = clock.instant().plus(duration);
        sleepers.add(end);
        try {
            waitUntil(() -> !clock.instant().isBefore(end));
        } finally {
            sleepers.remove(end);
        }
    }

    /** It knows only of the work that this process has caused. */
    synchronized void awaitIdle() {
        settleUntil(() -> polls == 0);
    }

    /** Jumps from timer to timer, and only while every invocation is asleep, so that none loses time to it. */
    synchronized void advance(Duration duration) {
        sources.keySet().forEach(Source::poke);
        advances++;
        try {
            for (Duration left = duration; !left.isZero(); ) {
                settleUntil(() ->
                        polls + requests == sleepers.size() && sleepers.stream().allMatch(clock.instant()::isBefore));
                Duration step = untilNextStop(left);
                clock.jump(step);
                left = left.minus(step);
                notifyAll();
            }
        } finally {
            advances--;
        }
        settleUntil(() -> polls == 0);
    }

    @Override
    public synchronized void close() {
        closed = true;
        threads.shutdownNow();
        notifyAll();
    }

    private Duration untilNextStop(Duration limit) {
        Instant now = clock.instant();
        Stream<Instant> timers = sources.entrySet().stream()
                .filter(entry -> hasRoom(entry.getKey(), entry.getValue()))
                .flatMap(entry -> entry.getKey().nextTimer().stream());
        return Stream.concat(timers, sleepers.stream())
                .map(stop -> stop.isAfter(now) ? Duration.between(now, stop) : Duration.ZERO)
                .reduce(limit, (one, other) -> one.compareTo(other) < 0 ? one : other);
    }

    private void settleUntil(BooleanSupplier still) {
        waiters++;
        try {
            waitUntil(() -> {
                dispatch();
                return still.getAsBoolean() && sources.keySet().stream().noneMatch(Source::isExpecting);
            });
        } finally {
            waiters--;
        }
    }

    private synchronized void tick() {
        try {
            waitUntil(() -> {
                dispatch();
                return false;
            });
        } catch (PortFailure stopping) {
            // Closing is what ends the ticks.
        }
    }

    /** The source that has waited longest goes first, so that a busy queue starves no other. */
    private void dispatch() {
        sources.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getValue().lastPoll))
                .forEach(entry -> {
                    Source source = entry.getKey();
                    Turns turns = entry.getValue();
                    if (!closed && hasRoom(source, turns) && (source.takePoke() || isDue(source, turns))) {
                        polls++;
                        turns.running++;
                        turns.lastPoll = Instant.now();
                        threads.execute(() -> poll(source, turns));
                    }
                });
    }

    private boolean hasRoom(Source source, Turns turns) {
        return polls < MAX_POLLS && turns.running < source.concurrency;
    }

    private boolean isDue(Source source, Turns turns) {
        Duration rested = Duration.between(turns.lastPoll, Instant.now());
        return source.nextTimer()
                        .filter(timer -> !timer.isAfter(clock.instant()))
                        .isPresent()
                || (source.isExpecting() && rested.compareTo(LOOK_FOR_EXPECTED) > 0)
                || (waiters + polls == 0 && Instant.now().isAfter(lastEnd.plus(LOOK_AROUND)));
    }

    private void poll(Source source, Turns turns) {
        RuntimeException failure = null;
        try {
            source.poll();
        } catch (RuntimeException e) {
            failure = e;
        } finally {
            finish(source, turns, failure);
        }
    }

    private synchronized void finish(Source source, Turns turns, @Nullable RuntimeException failure) {
        // Once for each spell, or an emulator that is gone would fill the terminal.
        if (failure != null && !turns.failing && !closed) {
            observer.logged(source.lambda, Log.Level.WARN, "Polling the emulator failed", null, failure);
        }
        turns.failing = failure != null;
        turns.running--;
        polls--;
        lastEnd = Instant.now();
        dispatch();
        notifyAll();
    }

    private void waitUntil(BooleanSupplier condition) {
        try {
            while (!closed && !condition.getAsBoolean()) {
                wait(TICK.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortFailure("The local stack was interrupted", e);
        }
        if (closed) {
            throw new PortFailure("The local stack has stopped", null);
        }
    }
}
