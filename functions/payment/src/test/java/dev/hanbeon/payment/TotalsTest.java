package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.money.DayTotals;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class TotalsTest {
    private final ServiceHarness harness = new ServiceHarness(PaymentService.DECLARATION);

    /** 9:00 in Korea. */
    private final Instant opening = harness.clock().instant();

    private int charges;

    @Test
    void aQuietDayIsAddedUpOnRequestAndStoresNothing() {
        charge(100, opening);
        runAfter(10);

        assertThat(totals().number("hours/9/charged")).isEqualTo(70_000);
        assertThat(harness.all(DayTotals.TYPE)).isEmpty();
    }

    @Test
    void aBurstIsShownAsPartialUntilTheScheduleHasCaughtUp() {
        charge(450, opening);
        runAfter(1);
        assertThat(totals().json().has("countedUpTo")).isTrue();

        runAfter(4);

        assertThat(totals().json().has("countedUpTo")).isFalse();
        assertThat(totals().number("hours/9/charges")).isEqualTo(450);
    }

    @Test
    void moneyThatIsFoundLateCountsInTheHourWhenItMoved() {
        charge(250, opening);
        runAfter(120);

        charge(1, opening.minusSeconds(1));

        assertThat(totals().number("hours/8/charged")).isEqualTo(700);
        assertThat(totals().number("hours/9/charges")).isEqualTo(250);
    }

    @Test
    void overlappingRunsAndLostRepliesCountNothingTwice() {
        charge(450, opening);
        harness.store().loseNextReply();
        harness.store().beforeNextCommit(() -> harness.sweep("compare"));

        runAfter(5);
        runAfter(1);

        assertThat(totals().number("hours/9/charged")).isEqualTo(450 * 700);
    }

    private void charge(int count, Instant at) {
        for (int i = 0; i < count; i++) {
            String id = "order" + charges++;
            harness.seed(MoneyEntry.charge(
                    id,
                    new Charge(1, id, 700),
                    0,
                    TransactionDetails.reported(id, at),
                    false,
                    harness.clock().instant()));
        }
    }

    private void runAfter(int minutes) {
        harness.clock().advance(Duration.ofMinutes(minutes));
        harness.sweep("compare");
    }

    private Reply totals() {
        return harness.operator().get("/admin/money/totals?date=2027-03-01").expect(200);
    }
}
