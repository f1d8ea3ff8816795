package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Orders with points across the real services, as the support desk sees them. */
class PointsOrderCommandsTest extends DeskTest {

    PointsOrderCommandsTest() {
        super(Desk.withWallet());
    }

    @BeforeEach
    void reward() {
        shop.reward(6_000);
    }

    @AfterEach
    void everyServiceHasComeToRestAndAgrees() {
        stack.advance(Duration.ofMinutes(3));
        assertThat(desk.text("points-waits list")).contains("None.");
        assertThat(desk.json("audit").path("differences")).isEmpty();
        assertThat(stack.cloud().deadLetters()).isEmpty();
    }

    private String paidOrder() {
        String orderId = shop.placeWithPoints(2, 5_000);
        stack.settle();
        shop.pay(orderId);
        return orderId;
    }

    @Test
    void aReturnAndACancellationGiveBackEachWonAndPointOnce() {
        assertThat(desk.text("orders quote --buyer kim --points 5,000 --item " + shop.sku + "=2"))
                .contains("19,000원", "5,000");
        String orderId = paidOrder();
        assertThat(shop.balance()).isEqualTo(1_000);

        assertThat(desk.text("orders refund " + orderId + " --item 0=1 --restock --reason returned --yes"))
                .contains("9,500원 and 2,500 points");
        assertThat(desk.text("points-waits list")).contains(orderId, "SPEND", "2,500");
        assertThat(desk.text("explain " + orderId)).contains("Waits for the wallet to have given back 2,500 points");
        stack.settle();
        assertThat(shop.balance()).isEqualTo(3_500);
        desk.text("orders cancel " + orderId + " --yes");
        stack.settle();

        assertThat(shop.balance()).isEqualTo(6_000);
        assertThat(shop.chargesAtToss()).containsExactly(19_000L);
        assertThat(shop.refundsAtToss()).containsExactly(9_500L, 9_500L);
        assertThat(desk.text("orders show " + orderId))
                .containsPattern("Refunded points +5,000")
                .contains("DONE");
        assertThat(desk.text("explain " + orderId))
                .contains(
                        "Created for 19,000원 and 5,000 points",
                        "Took 5,000 points",
                        "given back 2,500 points",
                        "Waits for nothing");
    }

    @Test
    void anOrderThatOutlivesItsChargeEndsWithItsLastPoint() {
        String orderId = paidOrder();
        String charge = "orders refund " + orderId + " --amount 19,000 --reason sorry";
        assertThat(desk.text(charge + " --dry-run")).contains("so it will ship");
        assertThat(desk.text(charge + " --points 5,000 --dry-run")).doesNotContain("will ship");
        desk.text(charge + " --yes");
        stack.advance(Duration.ofMinutes(20));
        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");
        assertThat(desk.json("audit").path("differences")).isEmpty();

        String rest = "orders refund " + orderId + " --points 5,000 --reason sorry";
        assertThat(desk.text(rest + " --dry-run")).contains("Refund 5,000 points", "cancels the order");
        desk.text(rest + " --yes");
        stack.settle();

        assertThat(shop.look(orderId).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(desk.text("explain " + orderId)).contains("Waits for nothing");
        assertThat(List.of(shop.balance(), shop.available())).containsExactly(6_000L, 50L);
        assertThat(shop.refundsAtToss()).containsExactly(19_000L);
    }

    @Test
    void ofTwoOrdersThatRaceForOneBalanceOneIsCancelledAndTheOtherExpires() {
        List<String> orders = List.of(shop.placeWithPoints(1, 4_000), shop.placeWithPoints(1, 4_000));
        stack.settle();
        assertThat(List.of(shop.balance(), shop.available())).containsExactly(2_000L, 49L);

        stack.advance(Duration.ofMinutes(10));

        assertThat(orders)
                .map(orderId -> shop.look(orderId).text("cancelReason"))
                .containsExactlyInAnyOrder("INSUFFICIENT_POINTS", "EXPIRED");
        assertThat(List.of(shop.balance(), shop.available())).containsExactly(6_000L, 50L);
        assertThat(desk.text("explain " + orders.get(0)) + desk.text("explain " + orders.get(1)))
                .contains("Refused to hold 4,000 points", "has released 4,000 points");
    }
}
