package dev.hanbeon.stack.backend;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.stack.cloud.Cloud;
import dev.hanbeon.stack.cloud.DeadLetter;
import dev.hanbeon.stack.cloud.Environment;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Job;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Drives the in-memory {@link Cloud} in real time. Handlers run outside the lock, so they really race. */
public final class EmbeddedBackend implements Backend {
    private static final int WORKERS = 8;
    private static final long TICK_MILLIS = 50;
    /** How long a request stands back for an advance, which steady traffic would otherwise never let jump. */
    private static final Duration GIVE_WAY = Duration.ofMillis(250);

    private final Object lock = new Object();
    private final MovableClock clock;
    private final Cloud cloud;
    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS, EmbeddedBackend::daemon);
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(EmbeddedBackend::daemon);
    /** One for each invocation that is asleep. */
    private final PriorityQueue<Instant> wakeUps = new PriorityQueue<>();

    private int jobs;
    private int requests;
    private int advances;
    private boolean closed;

    private EmbeddedBackend(List<Service> services, Environment environment, MovableClock clock) {
        this.clock = clock;
        this.cloud = new Cloud(services, environment.withSleeper(this::sleep), this::change);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The ticker ends with its executor.
    public static Backend start(List<Service> services, Environment environment, MovableClock clock, Faults faults) {
        EmbeddedBackend backend = new EmbeddedBackend(services, environment, clock);
        backend.cloud.use(faults);
        backend.ticker.scheduleWithFixedDelay(() -> backend.change(() -> {}), 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
        return backend;
    }

    @Override
    public Response invoke(Lambda lambda, Function<Ports, Response> handler) {
        synchronized (lock) {
            long end = System.nanoTime() + GIVE_WAY.toNanos();
            while (advances > 0 && end - System.nanoTime() > 0) {
                await(Duration.ofNanos(end - System.nanoTime()));
            }
            requests++;
        }
        try {
            return handler.apply(cloud.ports(lambda));
        } finally {
            change(() -> requests--);
        }
    }

    @Override
    public void advance(Duration duration) {
        synchronized (lock) {
            advances++;
            try {
                Duration left = duration;
                while (!left.isZero()) {
                    left = left.minus(jumpAtMost(left));
                }
                awaitIdle();
            } finally {
                advances--;
                lock.notifyAll();
            }
        }
    }

    @Override
    public void awaitIdle() {
        synchronized (lock) {
            dispatch();
            while (jobs > 0) {
                await(GIVE_WAY);
            }
        }
    }

    @Override
    public List<DeadLetter> deadLetters() {
        synchronized (lock) {
            return cloud.deadLetters();
        }
    }

    @Override
    public void close() {
        change(() -> closed = true);
        ticker.shutdownNow();
        workers.shutdownNow();
    }

    /**
     * Jumps only while every invocation is asleep, and no further than the first timer or wake-up. So no deadline,
     * lease or visibility timeout runs out under a handler that is working.
     */
    private Duration jumpAtMost(Duration limit) {
        dispatch();
        while (jobs + requests > wakeUps.size()
                || (!wakeUps.isEmpty() && !wakeUps.element().isAfter(clock.instant()))) {
            await(GIVE_WAY);
        }
        Instant now = clock.instant();
        Instant target = now.plus(limit);
        for (Instant stop :
                Arrays.asList(wakeUps.peek(), jobs < WORKERS ? cloud.nextTimer().orElse(null) : null)) {
            if (stop != null && stop.isBefore(target)) {
                target = stop;
            }
        }
        Duration step = target.isAfter(now) ? Duration.between(now, target) : Duration.ZERO;
        clock.jump(step);
        lock.notifyAll();
        return step;
    }

    private void sleep(Duration duration) {
        synchronized (lock) {
            Instant wakeUp = clock.instant().plus(duration);
            wakeUps.add(wakeUp);
            lock.notifyAll();
            try {
                while (clock.instant().isBefore(wakeUp)) {
                    await(Duration.between(clock.instant(), wakeUp));
                }
            } finally {
                wakeUps.remove(wakeUp);
            }
        }
    }

    private void change(Runnable change) {
        synchronized (lock) {
            change.run();
            dispatch();
            lock.notifyAll();
        }
    }

    private void dispatch() {
        while (!closed && jobs < WORKERS) {
            Optional<Job> job = cloud.startNext();
            if (job.isEmpty()) {
                return;
            }
            jobs++;
            workers.execute(() -> work(job.get()));
        }
    }

    private void work(Job job) {
        Job.Result result = Job.Result.FAILED;
        try {
            result = cloud.run(job);
        } finally {
            finish(job, result);
        }
    }

    private void finish(Job job, Job.Result result) {
        change(() -> {
            cloud.finish(job, result);
            jobs--;
        });
    }

    @SuppressWarnings("WaitNotInLoop") // Every caller loops on its own condition.
    private void await(Duration atMost) {
        if (closed) {
            throw new PortFailure("The local stack is stopping", null);
        }
        try {
            lock.wait(Math.max(1, atMost.toMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortFailure("Interrupted", e);
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "hanbeon-worker");
        thread.setDaemon(true);
        return thread;
    }
}
