package dev.hanbeon.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.paths.WalletPaths;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Few seeds have a wallet, so these all get one, and lose their shoppers to save time. */
class WalletSimulationTest {
    @Test
    void p7HoldsOnSeedsThatReachEveryFaultAndRarePathOfTheWallet() {
        List<Run.Result> runs = LongStream.rangeClosed(1, 80)
                .parallel()
                .mapToObj(seed -> Scenario.of(seed, true))
                .map(whole -> new Scenario(whole.seed(), List.of(), whole.members(), whole.faults()))
                .map(scenario -> Run.play(Subject.sound(), scenario, false))
                .toList();
        Counts counts = Counts.none();
        runs.forEach(run -> counts.add(run.counts()));

        assertThat(runs)
                .allSatisfy(run -> assertThat(run.violation())
                        .as("seed %d", run.scenario().seed())
                        .isNull());
        assertThat(counts.rarePaths().of(WalletPaths.NAMES))
                .allSatisfy((path, count) -> assertThat(count).as(path).isPositive());
        assertThat(Scenario.WALLET_FAULTS)
                .extracting(Fault::name)
                .allSatisfy(
                        name -> assertThat(counts.faults().of(name)).as(name).isPositive());
        assertThat(Scenario.ALL_FAULTS).extracting(Fault::name).doesNotHaveDuplicates();
    }
}
