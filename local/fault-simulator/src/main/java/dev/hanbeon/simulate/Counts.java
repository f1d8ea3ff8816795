package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.Counter;

/** What one run or many came across. Each order has one outcome. */
public record Counts(Counter faults, Counter outcomes, Counter rarePaths) {
    static Counts none() {
        return new Counts(new Counter(), new Counter(), new Counter());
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
