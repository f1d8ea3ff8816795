package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.contracts.events.PointsAnswered.Status;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** P9 on the way to a payment, and on every way by which an order dies. */
class PointsSagaTest {
    private final PointsShop wallet = new PointsShop();
    private final Shop shop = wallet.shop;
    private final ServiceHarness harness = wallet.harness;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOrderIsPayableOnlyOnceStockAndPointsBothHold(boolean stockFirst) {
        String id = wallet.place(5_000);
        assertThat(shop.events()).containsExactly("created", "points.requested");
        Event stock = new StockReserved(id);
        Event points = new PointsAnswered(id, Status.HELD, 0);

        harness.deliver(stockFirst ? stock : points, stockFirst ? stock : points);
        assertThat(shop.status(id)).isEqualTo("PENDING");
        assertThat(shop.seenByOperator(id).json().at("/waiting/services"))
                .map(JsonNode::asText)
                .containsExactly(stockFirst ? "wallet" : "inventory");

        harness.deliver(stockFirst ? points : stock, stockFirst ? points : stock);
        assertThat(shop.events()).containsExactly("payable");
        harness.deliver(new PaymentCompleted(id, 15_000), new PaymentCompleted(id, 15_000));
        assertThat(wallet.words()).containsExactly("SPEND 0");
    }

    @Test
    void pointsThatPayAllOfItNeverInvolvePayment() {
        String id = wallet.place(20_000);
        harness.deliver(new StockReserved(id));
        harness.takeEvents();

        wallet.answer(id, Status.HELD, 0);
        assertThat(shop.events()).containsExactlyInAnyOrder("paid", "points.requested");
        shop.cancel(id).expect(200);
        assertThat(shop.events()).containsExactlyInAnyOrder("cancelled", "points.requested");
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("IN_PROGRESS");

        wallet.answer(id, Status.SPENT, 20_000);
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("DONE");
        assertThat(shop.seenByBuyer(id).number("refundedPoints")).isEqualTo(20_000);
    }

    @Test
    void tooFewPointsCancelTheOrderAndFreeItsCoupon() {
        shop.coupon("ONE", "{'type':'FIXED','value':1000}");
        String id = shop.order("buyer", "{'items':[{'sku':'TEA','quantity':1}],'couponCodes':['ONE'],'points':500}")
                .text("orderId");
        harness.takeEvents();

        wallet.answer(id, Status.REFUSED, 0);
        wallet.answer(id, Status.REFUSED, 0);
        harness.deliver(new StockReserved(id));

        assertThat(shop.events()).containsExactly("cancelled");
        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo("INSUFFICIENT_POINTS");
        assertThat(shop.uses("ONE")).isZero();
        assertThat(wallet.waits().json().path("items")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"BUYER", "OPERATOR", "OUT_OF_STOCK", "PAYMENT_FAILED", "EXPIRED"})
    void everyCancellationOfAnUnpaidOrderReleasesItsPointsOnce(String reason) {
        String id = wallet.place(5_000);
        wallet.answer(id, Status.HELD, 0);
        harness.takeEvents();

        switch (reason) {
            case "BUYER" -> shop.cancel(id);
            case "OPERATOR" -> shop.act(id, "cancel", "{'actor':'desk'}");
            case "OUT_OF_STOCK" -> harness.deliver(new StockRejected(id, List.of("TEA")));
            case "PAYMENT_FAILED" -> harness.deliver(new PaymentFailed(id, PaymentFailed.Reason.DECLINED));
            default -> harness.pass(Duration.ofMinutes(5));
        }
        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo(reason);
        assertThat(wallet.words()).containsExactly("RELEASE 0");

        // Neither a late answer to the hold nor a late charge takes the points after all.
        wallet.answer(id, Status.HELD, 0);
        assertThat(wallet.waits().text("items/0/step")).isEqualTo("RELEASE");
        wallet.answer(id, Status.RELEASED, 0);
        wallet.answer(id, Status.HELD, 0);
        harness.deliver(new PaymentCompleted(id, 15_000));
        assertThat(wallet.events(OrderCancelled.class))
                .extracting(OrderCancelled::chargedAmount, OrderCancelled::refundPoints)
                .containsExactly(tuple(15_000L, 0L));
        harness.pass(Duration.ofHours(2));
        assertThat(wallet.words()).isEmpty();
        assertThat(shop.seenByBuyer(id).number("refundedPoints")).isZero();
    }

    @Test
    void timeAloneNeverFreesThePointsOfAPayableOrder() {
        String id = wallet.place(5_000);
        harness.deliver(new StockReserved(id));
        wallet.answer(id, Status.HELD, 0);
        harness.takeEvents();

        harness.pass(Duration.ofHours(3));

        assertThat(shop.events()).containsOnly("expiry.requested");
    }

    @Test
    void eachWordIsRepeatedUntilItsOwnAnswerComes() {
        String id = wallet.place(5_000);
        harness.pass(Duration.ofMinutes(3));
        assertThat(wallet.words()).containsExactly("HOLD 0", "HOLD 0", "HOLD 0");

        wallet.pay(id);
        shop.refund(id, "'points':1000").expect(202);
        shop.refund(id, "'points':500").expect(202);
        assertThat(wallet.words()).containsExactly("SPEND 1000", "SPEND 1500");
        wallet.answer(id, Status.SPENT, 1_000);
        harness.pass(Duration.ofMinutes(1));
        assertThat(wallet.words()).containsExactly("SPEND 1500");
        assertThat(harness.measured(Metric.OLDEST_AGE_SECONDS, "order-wait")).endsWith(60.0);
        assertThat(shop.operator.get("/admin/points-waits?orderId=" + id).number("items/0/returned"))
                .isEqualTo(1_500);

        wallet.answer(id, Status.SPENT, 1_500);
        wallet.answer(id, Status.SPENT, 1_000);
        wallet.answer(id, Status.HELD, 0);
        assertThat(shop.seenByBuyer(id).number("refundedPoints")).isEqualTo(1_500);
        assertThat(harness.rows()).allMatch(row -> row.due() == null);
    }

    @Test
    void aCancellationThatWinsAgainstTheChargeIsNeverFollowedByASpend() {
        String id = wallet.place(5_000);
        harness.deliver(new StockReserved(id));
        wallet.answer(id, Status.HELD, 0);
        harness.takeEvents();

        harness.store().beforeNextCommit(() -> shop.cancel(id).expect(200));
        harness.deliver(new PaymentCompleted(id, 15_000));

        assertThat(wallet.words()).containsExactly("RELEASE 0");
    }

    @ParameterizedTest
    @CsvSource({"REFUSED,0", "RELEASED,0", "SPENT,1"})
    void anAnswerThatContradictsThePaidOrderChangesNothingAndFails(Status status, long returned) {
        String id = wallet.pay(wallet.place(5_000));
        var before = harness.rows();

        assertThatThrownBy(() -> wallet.answer(id, status, returned))
                .hasRootCauseInstanceOf(IllegalStateException.class);

        assertThat(harness.rows()).isEqualTo(before);
    }

    @Test
    void aBuyerIsErasedOnlyOnceTheirPointsAreBackAndTheOrderKeepsItsFigures() {
        String id = wallet.pay(wallet.place(5_000));
        List.of("prepare", "ship", "deliver")
                .forEach(step -> shop.act(id, step, "").expect(200));
        shop.refund(id, "'points':1000").expect(202);
        String erasure = Shop.json("{'buyerId':'buyer'}");
        assertThat(shop.operator.post("/admin/erasures", erasure).expect(409).text("underWay/0/kind"))
                .isEqualTo("REFUND");

        wallet.answer(id, Status.SPENT, 1_000);
        shop.operator.post("/admin/erasures", erasure).expect(202);
        for (int round = 0; round < 3; round++) {
            wallet.events(ErasureRequested.class)
                    .forEach(question -> question.services()
                            .forEach(service -> harness.deliver(
                                    new ErasureAnswered(question.erasureId(), question.round(), service, List.of()))));
        }

        assertThat(harness.rows().stream()
                        .filter(row -> row.key().pk().endsWith(id))
                        .toList()
                        .toString())
                .doesNotContainPattern("\\bbuyer\\b");
        assertThat(List.of("amount", "pointsAmount", "items/0/pointsAmount", "refundedPoints"))
                .map(shop.seenByOperator(id)::number)
                .containsExactly(15_000L, 5_000L, 5_000L, 1_000L);
    }
}
