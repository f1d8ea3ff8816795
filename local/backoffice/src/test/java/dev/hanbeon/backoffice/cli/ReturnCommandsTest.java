package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReturnCommandsTest extends DeskTest {
    private static final Duration A_WHILE = Duration.ofMinutes(5);

    @Test
    void thePriceIsShownBeforeAnythingIsSent() {
        String orderId = shop.order(3, true);
        shop.pay(orderId);
        String refund = "orders refund " + orderId + " --item 0=1 --restock --reason returned";

        assertThat(desk.run(refund).expect(5).err()).contains("Refund 11,333원", "back on sale: 1 x " + shop.sku);
        assertThat(desk.json(refund + " --dry-run").path("amount").asLong()).isEqualTo(11_333);
        assertThat(shop.look(orderId).number("returnedQuantity")).isZero();
        desk.run("orders refund " + orderId + " --reason nothing --yes").expect(2);
    }

    @Test
    void aRetryGetsTheFirstReplyAlsoOnceThatRefundHasCancelledTheOrder() {
        String refund = "orders refund " + desk.paidOrder(1) + " --item 0=1 --restock --reason returned --yes --key ";
        JsonNode first = desk.json(refund + "r1");

        assertThat(desk.json(refund + "r1")).isEqualTo(first);
        assertThat(desk.run(refund + "r2").expect(1).err()).contains("RETURN_EXCEEDS_LINE");
        stack.advance(A_WHILE);
        assertThat(desk.json(refund + "r1")).isEqualTo(first);
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
    }

    @Test
    void aColleaguesRefundBetweenTheQuestionAndTheAnswerStopsThisOne() {
        String orderId = desk.paidOrder(3);
        desk.refused = request -> {
            if (request.equals("POST /admin/orders/" + orderId + "/refunds")) {
                shop.takeOneBack(orderId, 12_000, true);
            }
            return false;
        };

        Desk.Run second = desk.run("orders refund " + orderId + " --item 0=1 --restock --reason returned --yes");
        stack.advance(A_WHILE);

        assertThat(second.expect(1).err()).contains("CHANGED_MEANWHILE");
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        assertThat(shop.available()).isEqualTo(48);
    }

    @Test
    void theRestByAmountStaysOffSaleWhenThatIsChosen() {
        String orderId = desk.paidOrder(7);

        assertThat(desk.text("orders refund " + orderId + " --amount 84,000 --no-restock --reason spoilt --yes"))
                .contains("kept off sale: 7 x");
        stack.advance(A_WHILE);

        assertThat(shop.look(orderId).text("status")).isEqualTo("CANCELLED");
        assertThat(shop.available()).isEqualTo(43);
        assertThat(desk.text("audit")).contains("No differences.");
    }

    @Test
    void aDeliveredOrdersReturnIsRecordedAfterItsMoneyHasGoneBack() {
        String orderId = desk.paidOrder(2);
        List.of("prepare", "ship", "deliver").forEach(step -> desk.text("orders " + step + " " + orderId));
        desk.text("orders refund " + orderId + " --amount 24,000 --reason early --yes");
        stack.advance(A_WHILE);

        assertThat(desk.text("orders refund " + orderId + " --item 0=2 --restock --reason arrived --yes"))
                .contains("no money moves");
        stack.advance(A_WHILE);

        assertThat(shop.available()).isEqualTo(50);
        assertThat(shop.refundsAtToss()).containsExactly(24_000L);
        assertThat(desk.text("explain " + orderId))
                .contains("which moves no money", "Took back 2 x " + shop.sku + " for sale", "Waits for nothing.");
        assertThat(desk.text("audit")).contains("In flight: 0.", "No differences.");
    }

    @Test
    void anOrderWhoseRefundTossRefusesDoesNotShipItsReturnedUnits() {
        String orderId = shop.order(2, false);
        stack.toss().refuseCancels(shop.pay(orderId).paymentKey(), "NOT_CANCELABLE_PAYMENT");
        desk.text("orders refund " + orderId + " --item 0=2 --restock --reason returned --yes");
        stack.advance(A_WHILE);

        assertThat(desk.run("orders prepare " + orderId).expect(1).err()).contains("NOTHING_TO_SHIP");
        assertThat(desk.text("orders show " + orderId)).contains("NOTHING_TO_SHIP", "NOT_CANCELABLE_PAYMENT");
        assertThat(desk.text("explain " + orderId)).contains("refunds retry").doesNotContain("orders prepare");
    }

    @Test
    void aTrackingNumberFindsItsOrderUntilItIsCleared() {
        String orderId = desk.paidOrder(1);
        desk.text("orders prepare " + orderId);
        desk.text("orders ship " + orderId + " --tracking-number 6012-34");
        assertThat(desk.text("orders list --tracking-number 601234")).contains(orderId);

        desk.run(List.of("orders", "ship", orderId, "--tracking-number", "")).expect(0);

        assertThat(desk.text("orders show " + orderId)).doesNotContain("6012-34");
        assertThat(desk.text("orders list --tracking-number 601234")).doesNotContain(orderId);
    }
}
