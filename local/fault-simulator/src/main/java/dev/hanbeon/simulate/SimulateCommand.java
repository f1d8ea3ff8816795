package dev.hanbeon.simulate;

import dev.hanbeon.simulate.plants.Plants;
import dev.hanbeon.terminal.TerminalCommand;
import java.io.PrintWriter;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        sortOptions = false,
        description = "Run the services under seeded faults, and try to break the promises.")
public final class SimulateCommand extends TerminalCommand implements Callable<Integer> {
    private static final long DEFAULT_RUNS = 2000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first run's 64-bit seed; run i uses N + i. Default: a fresh one.")
    @Nullable
    String seed;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many runs, of 5 to 20 orders each. Default: " + DEFAULT_RUNS
                    + ", or 1 with --trace and no --plant.")
    @Nullable
    Long runs;

    @Option(
            names = "--plant",
            paramLabel = "N",
            description = "Put known defect N back in, to see the simulator catch it.")
    @Nullable
    Integer plant;

    @Option(
            names = "--wallet",
            description = "Give every run a wallet with app stores. Default: one seed in 64 has them.")
    boolean wallet;

    @Option(
            names = "--trace",
            description = "Print each run's timeline; with --plant, only that of the run that fails.")
    boolean trace;

    @Option(names = "--json", description = "Print one JSON object, and nothing else, on standard output.")
    boolean json;

    @Override
    public Integer call() {
        boolean tracesAll = trace && plant == null;
        long count = runs != null ? runs : tracesAll ? 1 : DEFAULT_RUNS;
        if (count < 1) {
            throw mistake("--runs must be at least 1, not " + count);
        }
        Campaign campaign = new Campaign(
                wallet ? subject().alwaysWithWallet() : subject(),
                firstSeed(),
                count,
                Runtime.getRuntime().availableProcessors(),
                trace && (tracesAll || count == 1));
        PrintWriter timelines = json ? err() : out();
        long began = System.nanoTime();
        Campaign.Summary summary = play(campaign, timelines);
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        Run.Result shrunk = summary.failed() == null ? null : shrink(campaign.subject(), summary.failed());
        if (trace && shrunk != null) {
            Report.printTimeline(timelines, shrunk);
        }
        Report report = new Report(summary, shrunk, plant, took);
        if (json) {
            out().println(report.json());
        } else {
            report.print(out());
        }
        return shrunk == null ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Shrinking a run that plays days takes minutes, so the finding is not held back until then. */
    private Run.Result shrink(Subject subject, Run.Result failed) {
        err().println("Seed " + failed.scenario().seed()
                + " breaks a promise. Shrinking the run, which can take minutes.");
        err().flush();
        return Shrinker.shrink(subject, failed);
    }

    private Campaign.Summary play(Campaign campaign, PrintWriter timelines) {
        if (json || trace || !isOnTerminal()) {
            return campaign.play(run -> {
                if (campaign.withTimelines() && run.violation() == null) {
                    Report.printTimeline(timelines, run);
                }
            });
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("Runs")
                .setInitialMax(campaign.runs())
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .clearDisplayOnFinish()
                .build()) {
            return campaign.play(run -> bar.step());
        }
    }

    private Subject subject() {
        if (plant == null) {
            return Subject.sound();
        }
        if (plant < 1 || plant > Plants.ALL.size()) {
            throw mistake("--plant must be from 1 to " + Plants.ALL.size() + ", not " + plant);
        }
        return Subject.with(Plants.ALL.get(plant - 1));
    }

    /** Signed and unsigned spellings of the same 64 bits are the same seed. */
    private long firstSeed() {
        if (seed == null) {
            return new SecureRandom().nextLong();
        }
        try {
            return seed.startsWith("-") ? Long.parseLong(seed) : Long.parseUnsignedLong(seed);
        } catch (NumberFormatException e) {
            throw mistake("--seed must be a whole number that fits in 64 bits, not '" + seed + "'");
        }
    }

    @SuppressWarnings("SystemConsoleNull") // The launcher's JDKs, 17, 21 and 25, give no console when output is piped.
    private static boolean isOnTerminal() {
        return System.console() != null;
    }
}
