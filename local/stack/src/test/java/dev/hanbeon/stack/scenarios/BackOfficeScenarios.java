package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Money that moves in Toss's console reaches the order, its stock and its buyer. The same scenarios run on every back end. */
public abstract class BackOfficeScenarios {
    private World world;
    private Shop shop;
    private String orderId;
    private Shop.Authenticated paid;

    protected abstract World world();

    @BeforeEach
    void payForAnOrder() {
        world = world();
        world.advance(Duration.ofMinutes(1));
        shop = new Shop(world);
        orderId = shop.order(2, false);
        paid = shop.pay(orderId);
    }

    @Test
    void aFullConsoleRefundCancelsAnUnshippedOrderAndFreesItsStock() {
        refundInConsoleAndTell(2 * Shop.PRICE);
        assertCancelledAndRestocked();
    }

    @Test
    void aFullConsoleRefundLeavesAShippedOrderAndItsStockAlone() {
        shop.operator.post("/admin/orders/" + orderId + "/prepare", "").expect(200);
        shop.operator.post("/admin/orders/" + orderId + "/ship", "").expect(200);
        refundInConsoleAndTell(2 * Shop.PRICE);

        assertThat(shop.payment(orderId).text("status")).isEqualTo("REFUNDED");
        assertThat(shop.look(orderId).text("status")).isEqualTo("SHIPPED");
        assertThat(shop.available()).isEqualTo(Shop.STOCK - 2);
    }

    @Test
    void anErasureReachesEveryServiceAndFreesTheBuyersId() {
        shop.cancel(orderId).expect(200);
        shop.cancel(shop.order(1, true)).expect(200);
        world.settle();
        String buyerId = shop.look(orderId).text("buyerId");

        Reply erasure = shop.operator
                .post("/admin/erasures", "{\"buyerId\":\"" + buyerId + "\"}")
                .expect(202);
        world.settle();
        world.skip(Duration.ofMinutes(5));
        world.advance(Duration.ofMinutes(2));

        assertThat(shop.operator
                        .get("/admin/erasures/" + erasure.text("erasureId"))
                        .text("status"))
                .isEqualTo("DONE");
        assertThat(List.of(
                        shop.look(orderId).text("buyerId"),
                        shop.payment(orderId).text("buyerId")))
                .containsOnly(erasure.text("anonymousId"));
        assertThat(shop.feed()).isEmpty();
    }

    @Test
    void aLostWebhookIsRepairedByTheDailyComparison() {
        // An emulator's tables outlive each Toss simulator, so only a day without other tests' money can match.
        world.skip(Duration.ofDays(2));
        world.toss().consoleCancel(paid.paymentKey(), 2 * Shop.PRICE);
        Instant refundedAt = world.toss()
                .books()
                .payment(paid.paymentKey())
                .orElseThrow()
                .cancels()
                .get(0)
                .at();
        OffsetDateTime inKorea = refundedAt.atOffset(ZoneOffset.ofHours(9));
        world.advance(Duration.ofMinutes(2));
        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");

        world.skip(Duration.between(inKorea, inKorea.plusDays(1).withHour(1).withMinute(0)));
        world.advance(Duration.ofMinutes(4));

        assertCancelledAndRestocked();
        Reply day =
                shop.operator.get("/admin/comparisons/" + inKorea.toLocalDate()).expect(200);
        assertThat(day.text("status")).isEqualTo("MATCHED");
        assertThat(day.number("differences/resolved")).isPositive();
    }

    private void refundInConsoleAndTell(long amount) {
        world.toss().consoleCancel(paid.paymentKey(), amount);
        shop.sendTossWebhook(paid, "CANCELED");
        shop.sendTossWebhook(paid, "CANCELED");
        world.advance(Duration.ofMinutes(1));
    }

    private void assertCancelledAndRestocked() {
        assertThat(shop.look(orderId).text("status")).isEqualTo("CANCELLED");
        assertThat(shop.look(orderId).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(shop.available()).isEqualTo(Shop.STOCK);
        assertThat(shop.refundsAtToss()).containsExactly(2 * Shop.PRICE);
        assertThat(shop.payment(orderId).number("refundedAmount")).isEqualTo(2 * Shop.PRICE);
    }
}
