package dev.hanbeon.emulator;

import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.backend.Pacer;
import dev.hanbeon.stack.cloud.Observer;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides when each source is polled. It knows the stack to be idle only of the work that this process has caused.
 *
 * <p>Emulators are slow, so a source is polled at once only when this process has sent it something or its timer is
 * due. While nothing else runs, the sources take turns to look for what others have sent.
 */
final class Dispatcher extends Pacer {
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

    private Instant lastEnd = Instant.EPOCH;

    Dispatcher(MovableClock clock, Observer observer) {
        super(clock, GIVE_WAY);
        this.clock = clock;
        this.observer = observer;
    }

    synchronized void start(List<Source> all) {
        all.forEach(source -> sources.put(source, new Turns()));
        // An earlier run may have left messages waiting.
        all.forEach(Source::poke);
        startTicking();
    }

    @Override
    public <T> T request(Supplier<T> invocation) {
        admission.acquireUninterruptibly();
        try {
            return super.request(invocation);
        } finally {
            admission.release();
        }
    }

    @Override
    public synchronized void advance(Duration duration) {
        sources.keySet().forEach(Source::poke);
        super.advance(duration);
    }

    @Override
    protected Stream<Instant> timers() {
        return sources.entrySet().stream()
                .filter(entry -> hasRoom(entry.getKey(), entry.getValue()))
                .flatMap(entry -> entry.getKey().nextTimer().stream());
    }

    @Override
    protected boolean expectsWork() {
        return sources.keySet().stream().anyMatch(Source::isExpecting);
    }

    /** The source that has waited longest goes first, so that a busy queue starves no other. */
    @Override
    protected void startJobs() {
        sources.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getValue().lastPoll))
                .forEach(entry -> {
                    Source source = entry.getKey();
                    Turns turns = entry.getValue();
                    if (hasRoom(source, turns) && (source.takePoke() || isDue(source, turns))) {

                        turns.running++;
                        turns.lastPoll = Instant.now();
                        startJob(() -> poll(source, turns));
                    }
                });
    }

    private boolean hasRoom(Source source, Turns turns) {
        return runningJobs() < MAX_POLLS && turns.running < source.concurrency;
    }

    private boolean isDue(Source source, Turns turns) {
        Duration rested = Duration.between(turns.lastPoll, Instant.now());
        return source.nextTimer()
                        .filter(timer -> !timer.isAfter(clock.instant()))
                        .isPresent()
                || (source.isExpecting() && rested.compareTo(LOOK_FOR_EXPECTED) > 0)
                || (!isAwaited() && runningJobs() == 0 && Instant.now().isAfter(lastEnd.plus(LOOK_AROUND)));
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
        if (failure != null && !turns.failing && !isClosed()) {
            observer.logged(source.lambda, Log.Level.WARN, "Polling the emulator failed", null, failure);
        }
        turns.failing = failure != null;
        turns.running--;
        lastEnd = Instant.now();
    }
}
