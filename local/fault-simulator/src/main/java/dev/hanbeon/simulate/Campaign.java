package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.RunLog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the runs of consecutive seeds, several at a time, and stops at the first violation. Results are taken in the
 * order of their seeds, so nothing in the summary depends on the number of threads or their timing.
 */
public record Campaign(Subject subject, long seed, long runs, int threads, boolean withTimelines) {
    /** Runs that may be finished and waiting, for each thread. It bounds memory while a long run holds up the line. */
    private static final int AHEAD = 16;

    /** @param failed the first run that broke a promise, as its seed gives it */
    public record Summary(long seed, long runs, Counts counts, long traceHash, Run.@Nullable Result failed) {}

    public Campaign(Subject subject, long seed, long runs) {
        this(subject, seed, runs, Runtime.getRuntime().availableProcessors(), false);
    }

    public Summary play(Consumer<Run.Result> onEachRun) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<Run.Result>> line = new ArrayDeque<>();
            Counts counts = Counts.none();
            long hash = 0;
            for (long done = 0; done < runs; done++) {
                while (line.size() < Math.min((long) threads * AHEAD, runs - done)) {
                    long next = seed + done + line.size();
                    line.add(CompletableFuture.supplyAsync(
                            () -> Run.play(subject, subject.scenarioOf(next), withTimelines), pool));
                }
                Run.Result result = line.remove().join();
                counts.add(result.counts());
                hash = RunLog.mix(hash, result.traceHash());
                onEachRun.accept(result);
                if (result.violation() != null) {
                    return new Summary(seed, done + 1, counts, hash, result);
                }
            }
            return new Summary(seed, runs, counts, hash, null);
        } finally {
            pool.shutdownNow();
        }
    }
}
