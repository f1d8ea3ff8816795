package dev.hanbeon.simulate;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulate.judge.Check;
import dev.hanbeon.simulate.judge.Violation;
import java.util.Optional;

/** Takes shoppers and faults away from a failing run for as long as the same check still fails. */
final class Shrinker {
    private Shrinker() {}

    /** The result has its timeline. */
    static Run.Result shrink(Subject subject, Run.Result failed) {
        Check check = requireNonNull(failed.violation()).check();
        Scenario smallest = failed.scenario();
        Optional<Scenario> next = Optional.of(smallest);
        while (next.isPresent()) {
            smallest = next.get();
            next = smallest.smaller()
                    .filter(smaller -> fails(subject, smaller, check))
                    .findFirst();
        }
        return Run.play(subject, smallest, true);
    }

    private static boolean fails(Subject subject, Scenario scenario, Check check) {
        Violation violation = Run.play(subject, scenario, false).violation();
        return violation != null && violation.check() == check;
    }
}
