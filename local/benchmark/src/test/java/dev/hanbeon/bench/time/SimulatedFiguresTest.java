package dev.hanbeon.bench.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.settings.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Small samples, which keep the benchmark's scenarios working. The time here is simulated. */
class SimulatedFiguresTest {
    @Test
    void aRefundTakesSecondsBecauseItWaitsForNoSweep() {
        Spread refunds = Settling.refundWithoutFault(10);

        assertThat(refunds.samples()).isEqualTo(10);
        assertThat(refunds.p50()).isBetween(0.5, 5.0);
    }

    @Test
    void aCrashIsSettledAfterItsLeaseAndWithinTwoMoreSweeps() {
        double lease = (double) Settings.DEFAULTS.claimLease().toSeconds();
        for (Spread settled : List.of(Settling.chargeAfterCrash(5), Settling.refundAfterCrash(5))) {
            assertThat(settled.p50()).isGreaterThan(lease);
            assertThat(settled.max()).isLessThan(lease + 125);
        }
    }

    @Test
    void aFlashSaleSellsEachUnitOnceDespiteConflictsAndIsFasterInBatches() {
        FlashSale sale = FlashSale.measure(350, 300);

        assertThat(sale.batched().conflicts()).isPositive();
        assertThat(sale.oneByOne().conflicts()).isPositive();
        assertThat(sale.speedup()).isGreaterThanOrEqualTo(5);
    }
}
