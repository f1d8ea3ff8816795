package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Tables;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks of one subject: safety as a {@link RunListener}, and what must hold in the end. */
abstract class Rule implements RunListener {
    final Evidence evidence;
    final Waivers waivers;
    private final Consumer<Violation> verdict;

    /** What each rule is built from. */
    record Bench(Evidence evidence, Waivers waivers, Consumer<Violation> verdict) {}

    Rule(Bench bench) {
        this.evidence = bench.evidence();
        this.waivers = bench.waivers();
        this.verdict = bench.verdict();
    }

    /** The system is at rest, and this order waits for no operator. */
    void settled(StoredRow order) {}

    /** The system is at rest, though some orders may wait for an operator. */
    void atRest() {}

    /** The system is at rest, and operators have cleared every ledger. */
    void atEnd() {}

    final void require(boolean holds, Check check, Supplier<String> detail) {
        if (!holds) {
            verdict.accept(new Violation(check, detail.get()));
        }
    }

    final Tables rows() {
        return evidence.rows();
    }
}
