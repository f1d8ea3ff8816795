package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulate.judge.RestoreJudge;
import dev.hanbeon.simulate.paths.RestorePaths;
import dev.hanbeon.simulate.workload.Actor;
import dev.hanbeon.simulate.workload.RestoreDesk;
import dev.hanbeon.simulate.workload.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A run whose tables are restored in the middle of the sale. The other judge follows each row's history, which a restore
 * breaks, so this run has its own.
 */
final class RestoreRun {
    /** Under these an operator's word or days must pass, and a restore that loses that word is documented to need a person. */
    static final Set<String> LEFT_OUT = Set.of(
            "Toss down for over a day",
            "Toss acts beyond the margin",
            "Toss sits on a cancel, and says nothing",
            "endpoint is down for days",
            "operator vouches for a charge, made or not",
            "bank takes a deposit back",
            "buyer asks to be erased",
            "shop comes from an earlier release",
            "shop sells a hundred SKUs");

    /** A restore is of little interest unless something is refunded in the time that it loses. */
    static final Set<String> ALWAYS = Set.of(
            "support desk refunds part of an order",
            "shop cancels a paid order",
            "buyer asks for a cash receipt after paying");

    private static final Duration ROUND = Duration.ofMinutes(10);

    /** Reminders back off to an hour, and one answer can lead to the next question. */
    private static final Duration TIME_TO_END_THE_HOLD = Duration.ofHours(4);

    private static final int MAX_ROUNDS = 60;

    private final World world;
    private final RestoreJudge judge;
    private final Injectors faults;
    private final List<Actor> actors;
    private final FirstViolation violation;

    private RestoreRun(World world, Scenario scenario) {
        this.world = world;
        this.violation = new FirstViolation(world);
        this.judge = new RestoreJudge(world, violation);
        this.faults = new Injectors(
                world,
                Scenario.ALL_FAULTS.stream()
                        .filter(fault -> ALWAYS.contains(fault.name())
                                || (scenario.faults().contains(fault) && !LEFT_OUT.contains(fault.name())))
                        .toList());
        this.actors = Stream.concat(
                        Workload.cast(world, faults, scenario.shoppers(), scenario.members()).stream(),
                        Stream.of(new RestoreDesk(world, faults)))
                .toList();
    }

    static Run.Result play(World world, Scenario scenario) {
        RestorePaths paths = new RestorePaths(world);
        RestoreRun run = new RestoreRun(world, scenario);
        world.run(run::script);
        return Run.Result.of(world, scenario, run.faults, paths.reached(), run.violation.found());
    }

    private void script() {
        for (Actor actor : actors) {
            world.watch(actor);
            actor.setUp();
        }
        world.trace().note("phase", () -> "faults begin");
        Instant calm = world.now().plus(faults.begin());
        actors.forEach(Actor::start);
        while (world.restores() == 0 || judge.isHeld()) {
            if (world.now().isAfter(calm.plus(TIME_TO_END_THE_HOLD))) {
                judge.neverCameToRest();
            }
            if (world.restores() > 0) {
                // No row's timer shows the work that a restore brings.
                world.runEveryScheduleFor(Run.GLANCE);
            }
            world.scheduler().sleep(Run.GLANCE);
        }
        world.scheduler().sleep(Duration.between(world.now(), calm));
        world.trace().note("phase", () -> "calm");
        // The wallet reads a store's history a quarter of an hour apart, and a record can come late.
        Instant storesRead = world.hasStores()
                ? Collections.max(List.of(calm, world.stores().lastMove())).plus(Duration.ofHours(1))
                : calm;
        int rounds = 0;
        do {
            if (++rounds > MAX_ROUNDS) {
                judge.neverCameToRest();
            }
            actors.forEach(Actor::clearUp);
            world.scheduler().sleep(ROUND);
        } while (!world.isStill()
                || judge.unfinished().isPresent()
                || world.now().isBefore(storesRead)
                || rounds < 2);
        actors.forEach(Actor::finish);
        judge.atEnd();
    }
}
