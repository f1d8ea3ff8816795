package dev.hanbeon.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulate.plants.Plants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulator can fail: it catches each known defect, by a promise that the defect breaks. */
class PlantsTest {
    @ParameterizedTest(name = "defect {0}")
    @CsvSource({
        "1, P1 P2 P4 P5",
        "2, P2",
        "3, P2",
        "4, P2",
        "5, P2 P5",
        "6, P6",
        "7, P2",
        "8, P5 P6",
        "9, P4 P6",
        "10, P3",
        "11, P4 P5",
        "12, P6",
        "13, P7",
        "14, P7",
        "15, P7",
        "16, P7",
        "17, P7",
        "18, P7",
        "19, P7",
        "20, P6",
        "21, P3",
        "22, P3",
        "23, P3",
        "24, P8",
        "25, P8",
        "26, P6",
        "27, P6",
        "28, P1",
        "29, P1",
        "30, P2 P4 P5",
        "31, P4",
        "32, P1",
        "33, P2",
        "34, P6",
        "35, P6",
        "36, P1",
        "37, P2",
        "38, P9",
        "39, P9",
        "40, P9",
        "41, P9",
        "42, P9"
    })
    void aPlantedDefectIsCaught(int number, String promises) {
        Campaign.Summary summary = new Campaign(Subject.with(Plants.ALL.get(number - 1)), 1, 2000).play(run -> {});

        assertThat(summary.failed()).isNotNull();
        assertThat(summary.failed().violation().promise().name()).isIn((Object[]) promises.split(" "));
        assertThat(summary.failed().scenario().seed())
                .as("it stops at the first violation")
                .isEqualTo(summary.runs());
        assertThat(Run.play(Subject.sound(), summary.failed().scenario(), false).violation())
                .isNull();
    }

    @Test
    void aFailingRunIsShrunkToFewerOrdersAndFaults() {
        Campaign campaign = new Campaign(Subject.with(Plants.ALL.get(2)), 1, 2000);
        Run.Result failed = campaign.play(run -> {}).failed();

        Run.Result shrunk = Shrinker.shrink(campaign.subject(), failed);

        assertThat(shrunk.violation().check()).isEqualTo(failed.violation().check());
        assertThat(shrunk.scenario().shoppers())
                .hasSizeLessThan(failed.scenario().shoppers().size())
                .isSubsetOf(failed.scenario().shoppers());
        assertThat(shrunk.scenario().faults())
                .hasSizeLessThan(failed.scenario().faults().size());
        assertThat(shrunk.timeline()).last().asString().contains("VIOLATION of P2");
    }
}
