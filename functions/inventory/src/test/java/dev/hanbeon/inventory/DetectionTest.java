package dev.hanbeon.inventory;

import static dev.hanbeon.inventory.Warehouse.cancelled;
import static dev.hanbeon.inventory.Warehouse.charged;
import static dev.hanbeon.inventory.Warehouse.created;
import static dev.hanbeon.inventory.Warehouse.refundFailed;
import static dev.hanbeon.inventory.Warehouse.refunded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockCompensationRequested;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DetectionTest {
    private final Warehouse warehouse = new Warehouse();
    private final ServiceHarness harness = warehouse.harness;
    private final Event request = new StockCompensationRequested(
            "o",
            StockCompensationRequested.Reason.PAID_BUT_UNRESERVED,
            harness.clock().instant());

    @BeforeEach
    void cancelTheOrder() {
        warehouse.stock("tea", 10);
        harness.deliver(created("o", 3, "tea"));
        harness.deliver(cancelled("o", true));
        harness.takeEvents();
    }

    @Test
    void defect06_aRefundThatOvertakesItsChargeLeavesNoDetectionOpen() {
        harness.deliver(refunded("o"));

        assertThat(warehouse.answersTo(charged("o"))).isEmpty();

        assertThat(status()).isEqualTo("RESOLVED");
        assertThat(warehouse.askedAfter(Duration.ofDays(1))).isEmpty();
    }

    @Test
    void defect07_aFailedRefundNeverResolvesADetection() {
        harness.deliver(charged("o"));

        harness.deliver(refundFailed("o", "full"));

        assertThat(status()).isEqualTo("REFUND_FAILED");
        assertThat(warehouse.reservation("o").text("fullRefund/failureCode")).isEqualTo("NOT_CANCELABLE_PAYMENT");
        assertThat(warehouse.askedAfter(Duration.ofMinutes(1))).containsExactly(request);
    }

    @Test
    void defect12_aDetectionNeverCommitsWithoutItsRequest() {
        harness.store().onNextCommit((writes, real) -> {
            real.commit(writes);
            throw new PortFailure("The function dies after its first commit", null);
        });

        assertThat(harness.tryToDeliver(charged("o"))).isEqualTo(1);

        assertThat(status()).isEqualTo("OPEN");
        assertThat(harness.takeEvents()).containsExactly(request);
    }

    @Test
    void aDetectionWhoseRefundTakesDaysLeavesTheGaugeAndStaysOnTheList() {
        harness.deliver(charged("o"));
        harness.sweep();
        harness.deliver(new PaymentRefundWaiting("o", 1, List.of("full"), null, 0));
        harness.sweep();

        assertThat(harness.measured(Metric.OPEN_ROWS, "detection")).endsWith(1.0, 0.0);
        assertThat(harness.operator().get("/admin/detections").text("items/0/status"))
                .isEqualTo("OPEN");
    }

    @Test
    void aChargeThatLosesToTheCancellationIsDetected() {
        harness.deliver(created("late", 3, "tea"));
        harness.store().beforeNextCommit(() -> harness.deliver(cancelled("late", true)));

        harness.deliver(charged("late"));

        assertThat(warehouse.reservation("late").text("detection/status")).isEqualTo("OPEN");
        assertThat(warehouse.available("tea")).isEqualTo(10);
    }

    @Test
    void aDetectionAsksAgainWithBackOffUntilARefundLeavesNoBalance() {
        harness.deliver(charged("o"));
        for (int minutes : new int[] {1, 2, 5, 15, 60, 60}) {
            assertThat(warehouse.askedAfter(Duration.ofMinutes(minutes).minusSeconds(1)))
                    .isEmpty();
            assertThat(warehouse.askedAfter(Duration.ofSeconds(1))).containsExactly(request);
        }

        harness.deliver(refunded("o", "last-part", RefundOrigin.CONSOLE, 0));

        assertThat(status()).isEqualTo("RESOLVED");
        assertThat(warehouse.reservation("o").json().has("fullRefund")).isFalse();
        assertThat(warehouse.askedAfter(Duration.ofDays(1))).isEmpty();
    }

    @Test
    void anOrphansRefundAPartialOneAndAnotherRefundsFailureChangeNothing() {
        harness.deliver(charged("o"));
        List<Row> before = harness.rows();

        for (String orderId : List.of("o", "unknown")) {
            harness.deliver(
                    refunded(orderId, "orphan-1", RefundOrigin.ORPHAN, 0),
                    refunded(orderId, "part", RefundOrigin.OPERATOR, 1),
                    refundFailed(orderId, "part-2"));
        }

        assertThat(harness.rows()).isEqualTo(before);
    }

    @Test
    void aLateFailureNeverOverwritesTheSuccessOfFull() {
        harness.deliver(refunded("o"), refundFailed("o", "full"));
        harness.deliver(charged("o"));
        harness.deliver(refundFailed("o", "full"));

        assertThat(warehouse.reservation("o").text("fullRefund/status")).isEqualTo("SUCCEEDED");
        assertThat(status()).isEqualTo("RESOLVED");
    }

    @Test
    void aFailureThatOvertookTheChargeShowsOnTheDetection() {
        harness.deliver(refundFailed("o", "full"));

        assertThat(warehouse.answersTo(charged("o"))).containsExactly(request);
        assertThat(status()).isEqualTo("REFUND_FAILED");
    }

    @Test
    void operatorsListDetectionsByStatusOldestFirst() {
        detectFourAMinuteApart();

        assertThat(listed("")).containsExactly("d", "c", "a");
        assertThat(listed("?status=OPEN")).containsExactly("d", "a");
        assertThat(listed("?status=REFUND_FAILED")).containsExactly("c");
        assertThat(listed("?status=RESOLVED")).containsExactly("b");
        String next = harness.operator().get("/admin/detections?limit=2").text("next");
        assertThat(listed("?limit=2&cursor=" + next)).containsExactly("a");
    }

    @Test
    void theGaugeCountsUnresolvedDetectionsAndAgesThemFromWhenTheyWereFound() {
        harness.sweep();
        detectFourAMinuteApart();
        harness.sweep();
        warehouse.askedAfter(Duration.ofMinutes(1));

        assertThat(harness.measured(Metric.OPEN_ROWS, "detection")).containsExactly(0.0, 3.0, 3.0);
        assertThat(harness.measured(Metric.OLDEST_AGE_SECONDS, "detection")).containsExactly(0.0, 240.0, 300.0);
    }

    private void detectFourAMinuteApart() {
        for (String orderId : List.of("d", "c", "b", "a")) {
            harness.deliver(charged(orderId));
            harness.clock().advance(Duration.ofMinutes(1));
        }
        harness.deliver(refundFailed("c", "full"), refunded("b"));
    }

    private List<String> listed(String query) {
        return harness.operator()
                .get("/admin/detections" + query)
                .expect(200)
                .json()
                .findValuesAsText("orderId");
    }

    private String status() {
        return warehouse.reservation("o").text("detection/status");
    }
}
