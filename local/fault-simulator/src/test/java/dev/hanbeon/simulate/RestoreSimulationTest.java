package dev.hanbeon.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.workload.RestoreDesk;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Few seeds have a restore, so these all get one. */
class RestoreSimulationTest {
    /** The rarer paths have direct tests, in {@code TablesApartTest} and Payment's {@code RestoreTest}. */
    @Test
    void thePromisesHoldWhileChargesAndRefundsAreLost() {
        Counts counts = play(1, Boolean.getBoolean("slow") ? 30 : 5);

        assertThat(counts.rarePaths().of("lost charge listed")).isPositive();
        assertThat(counts.rarePaths().of("forgotten partial refund booked")).isPositive();
    }

    /** A charge that goes back to its order has two dozen refunds, and the lookups for the last four keep failing. */
    @Test
    void theHoldOutlastsRefundsThatOneCommitCannotBook() {
        play(20, 20);
    }

    @Test
    void theFaultsThatARestoreNamesExist() {
        assertThat(Scenario.ALL_FAULTS)
                .extracting(Fault::name)
                .containsAll(RestoreRun.LEFT_OUT)
                .containsAll(RestoreRun.ALWAYS);
    }

    private static Counts play(long first, long last) {
        Counts counts = Counts.none();
        for (long seed = first; seed <= last; seed++) {
            Run.Result run =
                    Run.play(Subject.sound(), Scenario.of(seed, false).with(List.of(RestoreDesk.HAPPENS)), false);
            assertThat(run.violation()).as("seed %d", seed).isNull();
            counts.add(run.counts());
        }
        return counts;
    }
}
