package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.Counter;
import dev.hanbeon.simulate.engine.RunSetup;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulate.judge.Judge;
import dev.hanbeon.simulate.judge.Violation;
import dev.hanbeon.simulate.paths.PointsPaths;
import dev.hanbeon.simulate.paths.RarePaths;
import dev.hanbeon.simulate.paths.WalletPaths;
import dev.hanbeon.simulate.workload.Actor;
import dev.hanbeon.simulate.workload.Bookkeeper;
import dev.hanbeon.simulate.workload.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One small world from start to end: a faulty phase, a calm one, and a last one in which operators clear the ledgers. */
public final class Run {
    /**
     * Reminders back off to an hour, and one answer can lead to the next question. It is granted again if a refund
     * has succeeded in it, because those of a payment go one after another.
     */
    private static final Duration TIME_TO_REST = Duration.ofHours(6);

    /** Far above any sound run. It ends messages that chase each other without time passing. */
    private static final int MAX_INVOCATIONS = 100_000;

    /** Counted since a refund last succeeded: those of a payment go one after another, and each can take a few tries. */
    private static final int MAX_ROUNDS = 30;

    /** The wallet has this long to find what no call or webhook told it. */
    private static final Duration TIME_TO_RECOVER = Duration.ofHours(1);

    static final Duration GLANCE = Duration.ofSeconds(61);

    /** @param timeline empty unless it was asked for */
    public record Result(
            Scenario scenario,
            Counts counts,
            long traceHash,
            @Nullable Violation violation,
            List<String> timeline) {
        static Result of(
                World world, Scenario scenario, Injectors faults, Counter rarePaths, @Nullable Violation violation) {
            Counts counts = new Counts(faults.injected(), outcomes(world), rarePaths);
            return new Result(
                    scenario,
                    counts,
                    world.trace().hash(),
                    violation,
                    world.trace().lines());
        }
    }

    private final World world;
    private final Judge judge;
    private final Injectors faults;
    private final List<Actor> actors;
    private final boolean hasStores;
    private final FirstViolation violation;

    private Run(World world, Scenario scenario) {
        this.world = world;
        this.violation = new FirstViolation(world);
        this.judge = new Judge(world, scenario.hasWallet(), violation);
        this.faults = new Injectors(world, scenario.faults());
        this.actors = Workload.cast(world, faults, scenario.shoppers(), scenario.members());
        this.hasStores = scenario.hasStores();
    }

    static Result play(Subject subject, Scenario scenario, boolean withTimeline) {
        RunSetup setup = scenario.hasStores()
                ? subject.withWallet()
                : scenario.hasWallet() ? subject.withoutStores() : subject.checkout();
        setup = scenario.hasDeposits() ? setup.withDeposits() : setup;
        setup = scenario.hasDrop() ? setup.withDrop() : setup;
        setup = scenario.hasRecall() ? setup.withRecall() : setup;
        World world = new World(scenario.seed(), scenario.hasEndpoints() ? setup.withEndpoints() : setup, withTimeline);
        subject.plant().installer().accept(world);
        if (scenario.hasRestore()) {
            return RestoreRun.play(world, scenario);
        }
        RarePaths paths = new RarePaths(world);
        if (scenario.hasWallet()) {
            world.watch(new PointsPaths(paths.reached()));
            world.watch(new WalletPaths(paths.reached()));
        }
        Run run = new Run(world, scenario);
        world.run(run::script);
        return Result.of(world, scenario, run.faults, paths.reached(), run.violation.found());
    }

    private void script() {
        for (Actor actor : actors) {
            world.watch(actor);
            actor.setUp();
        }
        if (world.dice("sweeps").chance(0.02)) {
            world.sweepAllFor(Duration.ofDays(2));
        }
        world.trace().note("phase", () -> "faults begin");
        Duration faulty = faults.begin();
        actors.forEach(Actor::start);
        Instant calm = world.now().plus(faulty);
        while (world.now().isBefore(calm)) {
            glance();
        }
        world.trace().note("phase", () -> "calm");
        rest();
        if (hasStores) {
            Instant from = Collections.max(List.of(calm, world.stores().lastMove()));
            world.scheduler().sleep(Duration.between(world.now(), from.plus(TIME_TO_RECOVER)));
            rest();
        }
        // Every gauge reports until the judge looks, for it to see that each wait would raise an alarm. A wait that
        // begins meanwhile needs a report of its own.
        Set<String> reported = new HashSet<>();
        while (reported.addAll(judge.waits())) {
            runEverySweep();
        }
        if (judge.awaitsASweep()) {
            runEverySweep();
        }
        judge.atRest();
        // Settling one row can bring the next to light: an approval, then its refund, then that refund's refusal.
        int rounds = 0;
        while (rounds < MAX_ROUNDS && !judge.waitingForOperator().isEmpty()) {
            long refunded = refundsSucceeded();
            world.trace().note("phase", () -> "operators clear the ledgers");
            actors.forEach(Actor::clearUp);
            world.scheduler().sleep(world.settings().margin().plus(GLANCE));
            rest();
            rounds = refundsSucceeded() > refunded ? 0 : rounds + 1;
        }
        judge.atRest();
        judge.atEnd();
        if (Bookkeeper.staysTheNight(world)) {
            rest();
            judge.atEnd();
        }
        world.scheduler().sleep(Duration.ofMillis(1));
        actors.forEach(Actor::finish);
    }

    private void runEverySweep() {
        Duration round = world.settings().sweepInterval().plus(GLANCE);
        world.sweepAllFor(round);
        world.scheduler().sleep(round);
        rest(() -> world.sweepAllFor(GLANCE));
    }

    private long refundsSucceeded() {
        return world.tables().all("refund").stream()
                .filter(refund -> refund.status().equals("SUCCEEDED"))
                .count();
    }

    private void rest() {
        rest(() -> {});
    }

    private void rest(Runnable beforeEachGlance) {
        Instant limit = world.now().plus(TIME_TO_REST);
        long refunded = refundsSucceeded();
        while (!world.isStill() || judge.unfinished().isPresent()) {
            if (world.now().isAfter(limit)) {
                if (refundsSucceeded() == refunded) {
                    judge.neverCameToRest();
                }
                limit = world.now().plus(TIME_TO_REST);
                refunded = refundsSucceeded();
            }
            beforeEachGlance.run();
            glance();
        }
    }

    private void glance() {
        if (world.invocations() > MAX_INVOCATIONS) {
            judge.neverCameToRest();
        }
        world.scheduler().sleep(GLANCE);
    }

    private static Counter outcomes(World world) {
        Counter outcomes = new Counter();
        for (StoredRow order : world.tables().all("order")) {
            String reason = order.optional("cancellation", "reason").asText("");
            boolean refunded = world.tables().status(order.subject(), "payment").equals("REFUNDED");
            outcomes.count(
                    order.status() + (reason.isEmpty() ? "" : " (" + reason + ")") + (refunded ? ", refunded" : ""));
        }
        return outcomes;
    }
}
