package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.Tally;

/** What one run or many came across. Each order has one outcome. */
public record Counts(Tally faults, Tally outcomes, Tally rarePaths) {
    static Counts none() {
        return new Counts(new Tally(), new Tally(), new Tally());
    }

    public long orders() {
        return outcomes.sorted().values().stream().mapToLong(Long::longValue).sum();
    }

    void add(Counts more) {
        faults.add(more.faults);
        outcomes.add(more.outcomes);
        rarePaths.add(more.rarePaths);
    }
}
