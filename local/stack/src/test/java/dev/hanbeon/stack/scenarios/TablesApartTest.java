package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.testing.TestStack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each table in turn is restored to a moment one step before the others, or after them. */
class TablesApartTest {
    private static final String[] TABLES = {"order", "inventory", "payment", "wallet"};
    private static final long POINTS = 2000;

    private final TestStack stack = new TestStack(Services.WITHOUT_STORES);
    private final Shop shop = new Shop(World.of(stack));
    private final Instant moment = stack.clock().instant();

    @ParameterizedTest
    @ValueSource(strings = {"inventory", "payment", "wallet"})
    void aPaidOrderGetsBackWhatOneTableHasNeverHeardOf(String behind) {
        shop.reward(POINTS);
        Map<String, List<Row>> before = stack.backUp(behind);
        String orderId = paidOrder();

        restore(before);

        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");
        assertThat(List.of(shop.available(), shop.balance())).containsExactly(Shop.STOCK - 2L, 0L);
        shop.cancel(orderId).expect(200);
        assertAllIsBack();
    }

    @Test
    void anOrderThatIsGoneLeavesNoStockOrPointsHeldAndItsChargeIsListed() {
        shop.reward(POINTS);
        Map<String, List<Row>> before = stack.backUp("order");
        String orderId = paidOrder();

        restore(before);

        assertThat(shop.refundsAtToss()).as("the goods may have left").isEmpty();
        assertThat(shop.operator.get("/admin/lost-charges").text("items/0/orderId"))
                .isEqualTo(orderId);
        shop.operator
                .post("/admin/lost-charges/" + orderId + "_1/refund", "{\"actor\":\"me\",\"reason\":\"why\"}")
                .expect(200);
        assertAllIsBack();
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "inventory", "payment", "wallet"})
    void aCancellationThatOneTableLacksIsCarriedOutOnce(String behind) {
        shop.reward(POINTS);
        String orderId = paidOrder();
        Map<String, List<Row>> before = stack.backUp(behind);
        shop.cancel(orderId).expect(200);

        restore(before);

        assertThat(shop.look(orderId).text("status")).isEqualTo("CANCELLED");
        assertAllIsBack();
    }

    @Test
    void anOrderThatWasRefundedSinceDoesNotShip() {
        shop.reward(POINTS);
        String orderId = paidOrder();
        Map<String, List<Row>> before = stack.backUp(TABLES);
        shop.cancel(orderId).expect(200);
        stack.settle();
        stack.restore(before, moment);

        shop.operator.post("/admin/orders/" + orderId + "/prepare", "").expect(ErrorCode.HELD_AFTER_RESTORE);
        shop.operator
                .post("/admin/orders/" + orderId + "/shipments", "key", "{}")
                .expect(ErrorCode.HELD_AFTER_RESTORE);
        awaitRelease();

        shop.operator.post("/admin/orders/" + orderId + "/prepare", "").expect(ErrorCode.ORDER_STATUS_CONFLICT);
        assertAllIsBack();
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "order payment", "order inventory payment wallet"})
    void aReturnThatIsSentAgainUnderItsKeyCountsOnce(String behind) {
        shop.reward(POINTS);
        String path = "/admin/orders/" + paidOrder() + "/refunds";
        String body =
                "{'actor':'desk','reason':'반품','items':[{'line':0,'quantity':1}],'restock':true}".replace('\'', '"');
        Map<String, List<Row>> before = stack.backUp(behind.split(" "));
        shop.operator.post(path, "return-1", body).expect(202);

        restore(before);
        shop.operator.post(path, "return-1", body).expect(202);
        stack.advance(Duration.ofMinutes(3));

        assertThat(shop.refundsAtToss()).containsExactly(Shop.PRICE - POINTS / 2);
        assertThat(List.of(shop.available(), shop.balance())).containsExactly(Shop.STOCK - 1L, POINTS / 2);
    }

    @Test
    void anOrderLearnsThatItsBuyerWasPaidTwiceByHandAndInTossesConsole() {
        String orderId = shop.order(2, false);
        stack.settle();
        String paymentKey = shop.pay(orderId).paymentKey();
        Map<String, List<Row>> before = stack.backUp("order");
        stack.toss().refuseCancels(paymentKey, "EXCEED_MAX_REFUND_DUE");
        String refundId = shop.refund(orderId, "'amount':5000").expect(202).text("refundId");
        stack.settle();
        String word = "{'actor':'me','reason':'why','evidence':{'description':'slip','observedAt':'%s'}}"
                .formatted(stack.clock().instant())
                .replace('\'', '"');
        shop.operator
                .post("/admin/refunds/" + orderId + "/" + refundId + "/paid-another-way", word)
                .expect(200);
        shop.cancel(orderId).expect(200);
        stack.settle();
        stack.toss().allowCancels(paymentKey);
        stack.toss().consoleCancel(paymentKey, 2 * Shop.PRICE);

        restore(before);

        assertThat(shop.look(orderId).number("refundedAmount")).isEqualTo(2 * Shop.PRICE + 5000);
    }

    private String paidOrder() {
        String orderId = shop.placeWithPoints(2, POINTS);
        stack.settle();
        shop.pay(orderId);
        return orderId;
    }

    private void restore(Map<String, List<Row>> behind) {
        stack.advance(Duration.ofSeconds(5));
        Map<String, List<Row>> tables = stack.backUp(TABLES);
        tables.putAll(behind);
        stack.restore(tables, moment);
        awaitRelease();
    }

    private void awaitRelease() {
        stack.advance(Duration.ofMinutes(30));
        assertThat(shop.operator.get("/admin/restore").text("step")).isEqualTo("DONE");
    }

    private void assertAllIsBack() {
        stack.advance(Duration.ofMinutes(5));
        assertThat(shop.refundsAtToss()).containsExactly(2 * Shop.PRICE - POINTS);
        assertThat(List.of(shop.available(), shop.balance())).containsExactly((long) Shop.STOCK, POINTS);
        assertThat(Stream.of(TABLES).flatMap(table -> stack.cloud().table(table).rows().stream()))
                .as("timers")
                .noneMatch(row -> row.due() != null);
    }
}
