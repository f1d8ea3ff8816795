package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.OrderPointsRequested.Step;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.ServiceHarness;
import dev.hanbeon.wallet.month.PointsSlip;
import dev.hanbeon.wallet.month.PointsStatement;
import dev.hanbeon.wallet.points.PointsEntry;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PointsMonthTest {
    private static final Instant APRIL_IN_KOREA = Instant.parse("2027-03-31T15:00:00Z");

    private final Kim kim = new Kim();
    private final ServiceHarness harness = kim.harness;

    @BeforeEach
    void finishTheUpgrade() {
        sweep();
    }

    @Test
    void aMonthEndsWithWhatTheNextBegins() {
        kim.grant(500, Duration.ofDays(40)).expect(201);
        String receipt = kim.buy(3);
        kim.order("o1", 200, 0, Step.HOLD, 0);
        moveTo(APRIL_IN_KOREA.minusMillis(1));
        kim.grant(70);
        moveTo(APRIL_IN_KOREA);
        kim.order("o1", 200, 0, Step.SPEND, 50);
        kim.reverse(kim.spend(600)).expect(201);
        moveTo(APRIL_IN_KOREA.plus(Duration.ofDays(20)));
        kim.refund(receipt);

        for (int sweeps = 0; sweeps < 2; sweeps++) {
            assertThat(figures("2027-03", "rewarded")).containsExactly(0L, 570L, 200L, 0L, 0L, 0L, 370L);
            assertThat(figures("2027-03", "purchased")).containsExactly(0L, 300L, 0L, 0L, 0L, 0L, 300L);
            assertThat(figures("2027-04", "rewarded")).containsExactly(370L, 0L, 420L, 470L, 350L, 0L, 70L);
            assertThat(figures("2027-04", "purchased")).containsExactly(300L, 0L, 180L, 180L, 0L, 300L, 0L);
            assertThat(figures("2027-05", "total")).containsExactly(70L, 0L, 0L, 0L, 0L, 0L, 70L);
            sweep();
        }
        assertThat(harness.all(PointsSlip.TYPE)).isEmpty();
        assertThat(month("2027-03").path("spentOnOrders").asLong()).isEqualTo(200);
        assertThat(month("2027-04").path("spentOnOrders").asLong()).isZero();
        assertThat(month("2027-04").path("returnedFromOrders").asLong()).isEqualTo(50);
        assertThat(Stream.of("2027-03", "2027-04")
                        .map(one -> month(one).path("provisional").asBoolean()))
                .containsExactly(false, true);
    }

    @Test
    void pointsExpireInTheLastMonthInWhichTheyCouldBeSpentHoweverLateTheSweepIs() {
        for (int lot = 0; lot < 60; lot++) {
            kim.post(PointsEntry.Type.GRANT, 1, null, APRIL_IN_KOREA.minusSeconds(1));
        }
        kim.post(PointsEntry.Type.GRANT, 300, null, APRIL_IN_KOREA);
        kim.post(PointsEntry.Type.GRANT, 4000, null, APRIL_IN_KOREA.plusMillis(1));
        moveTo(APRIL_IN_KOREA.plus(Duration.ofHours(3)));
        assertThat(month("2027-03").path("provisional").asBoolean()).isTrue();
        assertThat(month("2027-04").path("incomplete").asBoolean()).isFalse();

        sweep();

        assertThat(month("2027-03").path("provisional").asBoolean()).isFalse();
        assertThat(figures("2027-03", "rewarded")).containsExactly(0L, 4360L, 0L, 0L, 360L, 0L, 4000L);
        assertThat(figures("2027-04", "rewarded")).containsExactly(4000L, 0L, 0L, 0L, 4000L, 0L, 0L);
    }

    @Test
    void aDebtIsShownUntilItIsPaid() {
        String receipt = kim.buy(1);
        kim.spend(80);
        kim.refund(receipt);
        moveTo(APRIL_IN_KOREA);
        kim.grant(100);

        assertThat(figures("2027-03", "total")).containsExactly(0L, 100L, 80L, 0L, 0L, 100L, -80L);
        assertThat(month("2027-03").path("debtAtEnd").asLong()).isEqualTo(80);
        assertThat(month("2027-04").path("debtAtEnd").asLong()).isZero();
        assertThat(figures("2027-04", "rewarded")).endsWith(20L);
    }

    @Test
    void aRivalSweepALostReplyAndAnErasureCountNothingTwice() {
        kim.grant(100);
        harness.store().beforeNextCommit(this::sweep);
        sweep();
        kim.spend(100);
        harness.store().loseNextReply();
        sweep();
        harness.deliver(new ErasureRequested("e1", 1, List.of("wallet"), false, List.of(), "kim"));
        sweep();

        assertThat(kim.entries()).isEmpty();
        assertThat(figures("2027-03", "total")).containsExactly(0L, 100L, 100L, 0L, 0L, 0L, 0L);
    }

    @Test
    void aSlipThatTheSweepTakesDuringAReadingIsNotMissed() {
        kim.grant(100);
        Ports ports = harness.ports(WalletService.DECLARATION.function("admin-api"));
        Ports overtaken = ports.withStore(new ForwardingStore(ports.store()) {
            @Override
            public Page<Row> query(Range range) {
                Page<Row> read = super.query(range);
                sweep();
                return read;
            }
        });

        assertThat(PointsStatement.of(overtaken, YearMonth.of(2027, 3), true)
                        .total()
                        .granted())
                .isEqualTo(100);
    }

    @Test
    void aMonthIsIncompleteWhileLotsAreBehindTheirEntries() {
        for (int lot = 0; lot < 240; lot++) {
            kim.post(PointsEntry.Type.GRANT, 1, null, null);
        }
        kim.spend(240);
        assertThat(month("2027-03").path("incomplete").asBoolean()).isTrue();

        sweep();

        assertThat(month("2027-03").path("incomplete").asBoolean()).isFalse();
        assertThat(figures("2027-03", "total")).containsExactly(0L, 240L, 240L, 0L, 0L, 0L, 0L);
        assertThat(harness.all(PointsSlip.TYPE)).isEmpty();
    }

    @Test
    void whatIsNoMonthIsRefused() {
        assertThat(harness.operator()
                        .get("/admin/wallet/months/2027-13")
                        .expect(400)
                        .text("detail"))
                .contains("such as 2027-03");
    }

    private void sweep() {
        harness.sweep("sweep");
    }

    private void moveTo(Instant time) {
        harness.clock().advance(Duration.between(harness.clock().instant(), time));
    }

    private JsonNode month(String month) {
        return harness.operator()
                .get("/admin/wallet/months/" + month)
                .expect(200)
                .json();
    }

    private List<Long> figures(String month, String kind) {
        JsonNode figures = month(month).required(kind);
        return Stream.of("owedAtStart", "granted", "spent", "returned", "expired", "takenBack", "owedAtEnd")
                .map(name -> figures.required(name).asLong())
                .toList();
    }
}
