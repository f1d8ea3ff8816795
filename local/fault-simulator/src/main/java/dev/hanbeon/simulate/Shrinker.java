package dev.hanbeon.simulate;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulate.judge.Check;

/** Takes shoppers and faults away from a failing run for as long as the same check still fails. */
final class Shrinker {
    private Shrinker() {}

    /** The smallest run that was found to fail in the same way, with its timeline. */
    static Run.Result shrink(Subject subject, Run.Result failed) {
        Check check = requireNonNull(failed.violation()).check();
        return failed.scenario()
                .smaller()
                .map(smaller -> Run.play(subject, smaller, false))
                .filter(run -> run.violation() != null && run.violation().check() == check)
                .findFirst()
                .map(run -> shrink(subject, run))
                .orElseGet(() -> Run.play(subject, failed.scenario(), true));
    }
}
