package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static dev.hanbeon.order.Shop.refundFailed;
import static dev.hanbeon.order.Shop.refunded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderCompensationRequested;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompensationTest {
    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    /** Each cell is the status afterwards. A star means that Payment is asked for the refund. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # input          | from none     | from OPEN     | from REFUND_FAILED | from RESOLVED
            completed        | OPEN*         | OPEN          | REFUND_FAILED      | RESOLVED
            full succeeded   | RESOLVED      | RESOLVED      | RESOLVED           | RESOLVED
            full failed      | REFUND_FAILED | REFUND_FAILED | REFUND_FAILED      | RESOLVED
            rest succeeded   | RESOLVED      | RESOLVED      | RESOLVED           | RESOLVED
            part succeeded   | OPEN*         | OPEN          | REFUND_FAILED      | RESOLVED
            part failed      | OPEN*         | OPEN          | REFUND_FAILED      | RESOLVED
            orphan succeeded | none          | OPEN          | REFUND_FAILED      | RESOLVED
            orphan failed    | none          | OPEN          | REFUND_FAILED      | RESOLVED
            payment failed   | none          | OPEN          | REFUND_FAILED      | RESOLVED
            cancel again     | none          | OPEN          | REFUND_FAILED      | RESOLVED
            a minute         | none          | OPEN*         | REFUND_FAILED*     | RESOLVED
            """)
    void everyStatusMeetsEveryInput(String input, String none, String open, String failed, String resolved) {
        assertThat(outcome(input, "cancel again")).isEqualTo(none);
        assertThat(outcome(input, "completed")).isEqualTo(open);
        assertThat(outcome(input, "completed", "full failed")).isEqualTo(failed);
        assertThat(outcome(input, "completed", "rest succeeded")).isEqualTo(resolved);
    }

    private static String outcome(String input, String... earlier) {
        Shop shop = new Shop();
        String id = shop.orderIn(Order.Status.CANCELLED);
        Stream.of(earlier).forEach(step -> send(shop, id, step));
        shop.events();
        send(shop, id, input);
        return (shop.compensation(id).isEmpty() ? "none" : shop.compensation(id))
                + (shop.events().contains("compensation.requested") ? "*" : "");
    }

    private static void send(Shop shop, String id, String input) {
        ServiceHarness harness = shop.harness;
        switch (input) {
            case "completed" -> harness.deliver(new PaymentCompleted(id, PRICE));
            case "full succeeded" -> harness.deliver(refunded(id));
            case "full failed" -> harness.deliver(refundFailed(id, "full", RefundOrigin.ORDER));
            case "rest succeeded" -> harness.deliver(refunded(id, "rest", RefundOrigin.CONSOLE, PRICE, 0));
            case "part succeeded" -> harness.deliver(refunded(id, "part", RefundOrigin.CONSOLE, 3000, 7000));
            case "part failed" -> harness.deliver(refundFailed(id, "part", RefundOrigin.OPERATOR));
            case "orphan succeeded" -> harness.deliver(refunded(id, "orphan-1", RefundOrigin.ORPHAN, PRICE, 0));
            case "orphan failed" -> harness.deliver(refundFailed(id, "orphan-1", RefundOrigin.ORPHAN));
            case "payment failed" -> harness.deliver(new PaymentFailed(id, PaymentFailed.Reason.CLOSED));
            case "released" -> harness.deliver(new StockReleased(id));
            case "cancel again" -> shop.cancel(id).expect(200);
            case "a minute" -> harness.pass(Duration.ofMinutes(1));
            default -> throw new IllegalArgumentException(input);
        }
    }

    @Test
    void messagesInAnyOrderAndRepeatedEndInOneSettledRefund() {
        Random random = new Random(6);
        List<String> messages =
                List.of("completed", "cancel again", "full failed", "full succeeded", "orphan succeeded");
        for (int run = 0; run < 60; run++) {
            Shop one = new Shop();
            String id = one.orderIn(Order.Status.AWAITING_PAYMENT);
            List<String> inputs = new ArrayList<>(messages);
            inputs.addAll(messages);
            Collections.shuffle(inputs, random);
            inputs.forEach(input -> send(one, id, input));
            send(one, id, "released");

            Reply order = one.seenByOperator(id);
            assertThat(List.of(order.text("status"), order.text("compensation/status"), order.text("refundStatus")))
                    .as("%s", inputs)
                    .containsExactly("CANCELLED", "RESOLVED", "DONE");
            assertThat(order.number("refundedAmount")).as("%s", inputs).isEqualTo(PRICE);
            assertThat(one.harness.rows()).as("%s", inputs).allMatch(row -> row.due() == null);
        }
    }

    @Test
    void defect06_aRefundThatOvertakesItsChargeLeavesNothingOpen() {
        String id = shop.orderIn(Order.Status.CANCELLED);
        harness.deliver(refunded(id));
        harness.deliver(new PaymentCompleted(id, PRICE));
        harness.deliver(new StockReleased(id));
        harness.pass(Duration.ofMinutes(30));

        assertThat(shop.compensation(id)).isEqualTo("RESOLVED");
        assertThat(shop.events()).containsExactly("cancelled", "refunded");
    }

    @Test
    void defect07_aFailedRefundNeverResolvesTheCompensation() {
        String id = shop.orderIn(Order.Status.PAID);
        shop.cancel(id).expect(200);
        harness.deliver(new StockReleased(id));
        shop.events();
        harness.deliver(refundFailed(id, "full", RefundOrigin.ORDER));

        assertThat(shop.compensation(id)).isEqualTo("REFUND_FAILED");
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("IN_PROGRESS");
        assertThat(shop.seenByBuyer(id).json().toString()).doesNotContain("FAILED", "NOT_CANCELABLE");
        assertThat(shop.operator
                        .get("/admin/compensations?status=REFUND_FAILED")
                        .text("items/0/failureCode"))
                .isEqualTo("NOT_CANCELABLE_PAYMENT");
        harness.pass(Duration.ofMinutes(2));
        assertThat(shop.events()).containsExactly("compensation.requested");
        assertThat(harness.measured(Metric.OLDEST_AGE_SECONDS, "compensation")).containsExactly(60.0, 120.0);

        harness.deliver(refunded(id));
        harness.sweep();
        assertThat(harness.measured(Metric.OPEN_ROWS, "compensation")).containsExactly(1.0, 1.0, 0.0);
        assertThat(shop.operator.get("/admin/compensations").json().get("items"))
                .isEmpty();
        assertThat(shop.operator.get("/admin/compensations?status=RESOLVED").text("items/0/orderId"))
                .isEqualTo(id);
    }

    @Test
    void defect12_aCompensationCommitsTogetherWithItsRequest() {
        String id = shop.orderIn(Order.Status.CANCELLED);
        List<String> committed = new ArrayList<>();
        harness.store().onNextCommit((writes, store) -> {
            writes.forEach(write -> committed.add(((Write.Put) write).row().type()));
            return store.commit(writes);
        });
        harness.deliver(new PaymentCompleted(id, PRICE));

        assertThat(committed).containsExactlyInAnyOrder("order", "compensation", Outbox.TYPE, Outbox.TYPE);
        assertThat(harness.takeEvents())
                .hasSize(2)
                .hasAtLeastOneElementOfType(OrderCancelled.class)
                .contains(new OrderCompensationRequested(
                        id,
                        OrderCompensationRequested.Reason.PAID_BUT_CANCELLED,
                        harness.clock().instant()));
    }

    @Test
    void aChargeThatLandsDuringACancellationIsCompensatedOnce() {
        String id = shop.orderIn(Order.Status.AWAITING_PAYMENT);
        harness.store().beforeNextCommit(() -> harness.deliver(new PaymentCompleted(id, PRICE)));

        assertThat(shop.cancel(id).expect(200).text("refundStatus")).isEqualTo("IN_PROGRESS");
        assertThat(shop.events()).containsExactly("paid", "cancelled", "compensation.requested");
    }

    @Test
    void aFailureThatRacesASuccessDoesNotOverwriteIt() {
        String id = shop.orderIn(Order.Status.PAID);
        shop.cancel(id).expect(200);
        harness.store().beforeNextCommit(() -> harness.deliver(refunded(id)));
        harness.deliver(refundFailed(id, "full", RefundOrigin.ORDER));
        assertThat(shop.compensation(id)).isEqualTo("RESOLVED");
    }

    @Test
    void eachRefundCountsOnceAndEveryDeliveryIsAnswered() {
        String id = shop.orderIn(Order.Status.DELIVERED);
        harness.store().loseNextReply();
        harness.deliver(refunded(id, "a", RefundOrigin.CONSOLE, 5000, 5000));
        harness.takeEvents();
        harness.deliver(
                refunded(id, "a", RefundOrigin.CONSOLE, 5000, 5000),
                refunded(id, "b", RefundOrigin.CONSOLE, 5000, 0),
                refunded(id, "full", RefundOrigin.CONSOLE, 0, 0),
                refunded(id, "orphan-1", RefundOrigin.ORPHAN, PRICE, 0));

        assertThat(harness.takeEvents().stream()
                        .map(OrderRefunded.class::cast)
                        .map(event -> event.refundId() + " " + event.refundAmount()))
                .containsExactly("a 5000", "b 5000", "full 0", "orphan-1 10000");
        assertThat(shop.seenByBuyer(id).number("refundedAmount")).isEqualTo(PRICE);
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("DONE");
    }
}
