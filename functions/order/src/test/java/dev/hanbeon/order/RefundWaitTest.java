package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderWaitNoted;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.PaymentRefundWaiting.AccountNeeded;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Order makes of refunds that wait for the buyer's account or their bank. */
class RefundWaitTest {
    private final Receivers hooks = new Receivers("a");
    private final Shop shop = hooks.shop;
    private final ServiceHarness harness = shop.harness;

    @Test
    void theNewestWordHoldsAndTheShopHearsOfEachRequestOnce() {
        String id = shop.orderIn(Order.Status.PAID);
        shop.cancel(id).expect(200);
        harness.deliver(waiting(id, 1, 1), waiting(id, 1, 1));
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("NEEDS_ACCOUNT");

        harness.deliver(waiting(id, 3, 2), waiting(id, 2, 0), waiting(id, 4, 2));
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("NEEDS_ACCOUNT");
        harness.deliver(waiting(id, 5, 0), waiting(id, 3, 2));
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("IN_PROGRESS");

        assertThat(harness.takeEvents())
                .filteredOn(OrderWaitNoted.class::isInstance)
                .hasSize(7);
        harness.pass(Duration.ofMinutes(3));
        assertThat(hooks.at("a").stream()
                        .filter(got -> got.json().path("type").asText().equals("order.refund.account.needed"))
                        .map(got -> got.json().at("/data/request").asInt()))
                .containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aRefundThatTakesDaysLeavesTheGaugesAndStaysOnTheLists() {
        String id = shop.orderIn(Order.Status.PAID);
        String part = shop.refund(id, "'amount':1000").expect(202).text("refundId");
        shop.cancel(id).expect(200);
        harness.sweep();
        harness.deliver(new PaymentRefundWaiting(id, 1, List.of(part, "full"), null, 0));
        harness.sweep();

        assertThat(harness.measured(Metric.OPEN_ROWS, "compensation")).endsWith(1.0, 0.0);
        assertThat(harness.measured(Metric.OPEN_ROWS, "partial-refund")).endsWith(1.0, 0.0);
        assertThat(shop.operator.get("/admin/compensations?status=OPEN").text("items/0/slow"))
                .isEqualTo("true");
        assertThat(shop.operator.get("/admin/partial-refunds").text("items/0/refundId"))
                .isEqualTo(part);
    }

    @Test
    void anOrderDoesNotShipWhileAllItsMoneyIsOnItsWayBackFromTossesConsole() {
        String id = shop.orderIn(Order.Status.PAID);
        shop.refund(id, "'amount':1000").expect(202);
        harness.deliver(new PaymentRefundWaiting(id, 1, List.of("console-1"), null, Shop.PRICE - 1000));
        shop.act(id, "prepare", "").expect(ErrorCode.NOTHING_TO_SHIP);

        harness.deliver(new PaymentRefundWaiting(id, 2, List.of("console-2"), null, Shop.PRICE - 1001));
        shop.act(id, "prepare", "").expect(200);
    }

    /** @param request 0 if no account is needed */
    private static PaymentRefundWaiting waiting(String id, long sequence, int request) {
        return new PaymentRefundWaiting(
                id, sequence, List.of("full"), request == 0 ? null : new AccountNeeded(request, Shop.PRICE, null), 0);
    }
}
