package dev.hanbeon.inventory;

import static dev.hanbeon.inventory.Warehouse.cancelled;
import static dev.hanbeon.inventory.Warehouse.charged;
import static dev.hanbeon.inventory.Warehouse.created;
import static dev.hanbeon.inventory.Warehouse.paid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.StockHoldExpired;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HoldTest {
    private final Warehouse warehouse = new Warehouse();
    private final ServiceHarness harness = warehouse.harness;

    @BeforeEach
    void stockOneUnit() {
        warehouse.stock("tea", 1);
    }

    @Test
    void aHoldAsksAfterTenMinutesAndThenLessOftenUntilOrderAnswers() {
        harness.deliver(created("o", 1, "tea"));

        for (int minutes : new int[] {10, 1, 2, 5, 15, 60, 60}) {
            assertThat(warehouse.askedAfter(Duration.ofMinutes(minutes).minusSeconds(1)))
                    .isEmpty();
            assertThat(warehouse.askedAfter(Duration.ofSeconds(1))).containsExactly(new StockHoldExpired("o"));
        }
        harness.deliver(paid("o"));

        assertThat(harness.rows())
                .allMatch(row -> row.due() == null
                        && row.work() == null
                        && (row.owner() == null || row.type().equals("stock")));
    }

    @Test
    void theLengthOfAHoldIsASetting() {
        harness.use(Settings.DEFAULTS.with("stockHoldSeconds", "120"));
        harness.deliver(created("o", 1, "tea"));

        assertThat(warehouse.reservation("o").text("dueAt"))
                .isEqualTo(harness.clock().instant().plusSeconds(120).toString());
    }

    @Test
    void defect10_aReservationNeverExpiresBetweenTheCheckAndTheCharge() {
        harness.deliver(created("slow", 1, "tea"));

        harness.pass(Duration.ofHours(3));

        assertThat(warehouse.answersTo(created("rival", 1, "tea")))
                .containsExactly(new StockRejected("rival", List.of("tea")));
        assertThat(warehouse.answersTo(charged("slow"))).isEmpty();
        assertThat(warehouse.reservation("slow").text("status")).isEqualTo("CONFIRMED");
    }

    @Test
    void aSweepThatLosesToTheCancellationAsksNothing() {
        harness.deliver(created("o", 1, "tea"));
        harness.store().beforeNextCommit(() -> harness.deliver(cancelled("o", true)));

        assertThat(warehouse.askedAfter(Duration.ofMinutes(10))).containsExactly(new StockReleased("o"));
        assertThat(warehouse.available("tea")).isEqualTo(1);
    }

    @Test
    void aPaidOrderThatOvertookItsCreationIsConfirmedThroughItsHold() {
        harness.deliver(paid("o"));
        harness.deliver(created("o", 1, "tea"));

        assertThat(warehouse.askedAfter(Duration.ofMinutes(10))).containsExactly(new StockHoldExpired("o"));
        harness.deliver(paid("o"));

        assertThat(warehouse.reservation("o").text("status")).isEqualTo("CONFIRMED");
    }
}
