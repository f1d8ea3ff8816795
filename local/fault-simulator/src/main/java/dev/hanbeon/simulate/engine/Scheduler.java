package dev.hanbeon.simulate.engine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Virtual time, and tasks that block in it. Exactly one task runs at a time, so nothing in a run needs a lock. A task
 * keeps a pooled thread only while it sleeps, and the sleeper itself wakes whichever task is next.
 */
public final class Scheduler implements InstantSource {
    /** Work that comes from elsewhere than a timer. */
    public interface Source {
        /** In epoch milliseconds, and {@link Long#MAX_VALUE} for never. */
        long nextAt();

        void startWhatIsDue();
    }

    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "simulated-task");
        thread.setDaemon(true);
        return thread;
    });

    /** Unwinds the tasks that are asleep when a run ends. */
    private static final class Halt extends Error {
        private static final long serialVersionUID = 1L;

        Halt() {
            super(null, null, false, false);
        }
    }

    private static final class Task {
        final Runnable body;
        final Semaphore turn = new Semaphore(0);
        boolean started;

        Task(Runnable body) {
            this.body = body;
        }
    }

    private record Timer(long at, long arrival, Task task) {}

    private final PriorityQueue<Timer> timers =
            new PriorityQueue<>(Comparator.comparingLong(Timer::at).thenComparingLong(Timer::arrival));
    private final Semaphore ended = new Semaphore(0);
    private final Source source;
    private Instant now;
    private long arrivals;
    private int unfinished;
    private boolean halted;
    private @Nullable Task current;
    private @Nullable Throwable failure;

    public Scheduler(Instant start, Source source) {
        this.now = start;
        this.source = source;
    }

    @Override
    public Instant instant() {
        return now;
    }

    /** Starts a task after this delay. */
    public void after(Duration delay, Runnable body) {
        unfinished++;
        wake(new Task(body), delay);
    }

    /** Lets everything else that falls due in this time run. */
    public void sleep(Duration duration) {
        if (halted) {
            throw new Halt();
        }
        Task self = requireNonNull(current);
        wake(self, duration);
        Task next = requireNonNull(next());
        if (next != self) {
            if (next.started) {
                next.turn.release();
            } else {
                THREADS.execute(() -> drive(next));
            }
            self.turn.acquireUninterruptibly();
        }
        if (halted) {
            throw new Halt();
        }
    }

    /** Whether the task that asks is the only one left. */
    boolean isAlone() {
        return unfinished == 1;
    }

    /** No task starts from now on, and none returns from a sleep. */
    public void halt() {
        halted = true;
    }

    /** Runs the script, and all that it sets off, until the script ends or the run is halted. */
    public void run(Runnable script) {
        after(Duration.ZERO, () -> {
            script.run();
            halt();
        });
        drive(next());
        ended.acquireUninterruptibly();
        if (failure != null) {
            throw new IllegalStateException("The simulator itself failed", failure);
        }
    }

    /** Runs new tasks on this thread for as long as no sleeper's turn comes. */
    private void drive(@Nullable Task first) {
        Task task = first;
        while (task != null && !task.started) {
            task.started = true;
            try {
                task.body.run();
            } catch (Halt expected) {
                // The run is over, and this task only had to let go of its thread.
            } catch (RuntimeException | Error e) {
                failure = failure == null ? e : failure;
                halt();
            }
            unfinished--;
            task = next();
        }
        (task == null ? ended : task.turn).release();
    }

    private void wake(Task task, Duration delay) {
        timers.add(new Timer(now.toEpochMilli() + Math.max(0, delay.toMillis()), arrivals++, task));
    }

    /** Moves time to the next task. Null once the run is halted and every sleeper has unwound. */
    private @Nullable Task next() {
        // The script is asleep for as long as the run lasts, so there is always a timer.
        while (!halted && source.nextAt() <= timers.element().at()) {
            moveTo(source.nextAt());
            source.startWhatIsDue();
        }
        Timer timer = timers.poll();
        while (halted && timer != null && !timer.task().started) {
            timer = timers.poll();
        }
        if (timer != null && !halted) {
            moveTo(timer.at());
        }
        current = timer == null ? null : timer.task();
        return current;
    }

    private void moveTo(long millis) {
        if (millis > now.toEpochMilli()) {
            now = Instant.ofEpochMilli(millis);
        }
    }
}
