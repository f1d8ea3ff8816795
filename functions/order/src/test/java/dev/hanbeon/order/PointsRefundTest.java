package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderRefundAccountNeeded;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.PointsAnswered.Status;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** P9 after the payment: points come back exactly as far as the order is returned. */
class PointsRefundTest {
    private final PointsShop wallet = new PointsShop();
    private final Shop shop = wallet.shop;
    private final ServiceHarness harness = wallet.harness;
    private static final String ONE_UNIT = "'restock':true,'items':[{'line':0,'quantity':1}]";

    private String accept(String id, String fields) {
        return shop.refund(id, fields).expect(202).text("refundId");
    }

    private void tossPays(String id, String refundId, long amount, long balance) {
        harness.deliver(Shop.refunded(id, refundId, RefundOrigin.OPERATOR, amount, balance));
    }

    private Reply quote(String id, String fields) {
        return shop.act(id, "refunds/quote", "{" + fields + "}").expect(200);
    }

    @Test
    void aReturnedUnitGivesBackItsShareOfBothAndACancellationTheRest() {
        String id = wallet.pay(wallet.place(5_000));

        Reply refund = shop.refund(id, ONE_UNIT).expect(202);
        assertThat(List.of("amount", "points")).map(refund::number).containsExactly(7_500L, 2_500L);
        assertThat(wallet.words()).containsExactly("SPEND 2500");
        tossPays(id, refund.text("refundId"), 7_500, 7_500);
        assertThat(wallet.events(OrderRefunded.class))
                .extracting(OrderRefunded::refundAmount, OrderRefunded::refundPoints, OrderRefunded::pointsAmount)
                .containsExactly(tuple(7_500L, 2_500L, 5_000L));

        shop.cancel(id).expect(200);
        assertThat(wallet.events(OrderCancelled.class))
                .map(OrderCancelled::refundPoints)
                .containsExactly(2_500L);
        assertThat(wallet.waits().number("items/0/returned")).isEqualTo(5_000);
        harness.deliver(Shop.refunded(id, "full", RefundOrigin.ORDER, 7_500, 0));
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("IN_PROGRESS");
        wallet.answer(id, Status.SPENT, 5_000);
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("DONE");
    }

    @Test
    void unitByUnitWonAndPointsAddUpAndEachUnitGivesBackItsPrice() {
        Random random = new Random(9);
        for (int round = 0; round < 25; round++) {
            List<String> lines = new ArrayList<>();
            List<Integer> quantities = new ArrayList<>();
            List<Long> prices = new ArrayList<>();
            long total = 0;
            for (int line = 0; line < 2; line++) {
                quantities.add(1 + random.nextInt(5));
                prices.add(101L + random.nextInt(round % 2 == 0 ? 20 : 90_000_000));
                total += quantities.get(line) * prices.get(line);
                lines.add("{'sku':'S','name':'n','quantity':%d,'unitPrice':%d,'taxFree':%b}"
                        .formatted(quantities.get(line), prices.get(line), line == 0));
            }
            long points = List.of(
                            1L, total, total - 100, 1 + random.nextLong(total - 100), 1 + random.nextLong(total - 100))
                    .get(round % 5);
            Reply order = shop.priced("{'buyerId':'buyer','points':%d,'items':%s}".formatted(points, lines))
                    .expect(201);
            String id = wallet.pay(order.text("orderId"));
            List.of("prepare", "ship").forEach(step -> shop.act(id, step, "").expect(200));

            long won = 0;
            long taxFree = 0;
            long pointsBack = 0;
            for (int line = 0; line < 2; line++) {
                for (int unit = 0; unit < quantities.get(line); unit++) {
                    Reply refund = shop.refund(id, "'restock':false,'items':[{'line':" + line + ",'quantity':1}]")
                            .expect(202);
                    long inPoints = refund.json().path("points").asLong();
                    assertThat(refund.number("amount") + inPoints).isEqualTo(prices.get(line));
                    won += refund.number("amount");
                    taxFree += refund.number("taxFreeAmount");
                    pointsBack += inPoints;
                }
            }
            assertThat(List.of(won, taxFree, pointsBack))
                    .containsExactly(total - points, order.number("taxFreeAmount"), points);
        }
    }

    @Test
    void anAmountAloneIsTheCardsAndPointsAloneAreTheWallets() {
        String id = wallet.pay(wallet.place(5_000));

        accept(id, "'amount':3000");
        assertThat(shop.events()).containsExactly("refund.requested");
        accept(id, "'points':4000");
        assertThat(shop.events()).containsExactlyInAnyOrder("points.requested", "refunded");

        Reply unit = quote(id, ONE_UNIT);
        assertThat(List.of("amount", "points", "itemsPoints"))
                .map(unit::number)
                .as("what has gone back is not given again")
                .containsExactly(7_500L, 1_000L, 2_500L);
        assertThat(quote(id, ONE_UNIT + ",'points':0").number("points")).isZero();
        Reply refusal = shop.refund(id, "'points':1001").expect(ErrorCode.REFUND_EXCEEDS_BALANCE);
        assertThat(List.of("field", "refundablePoints")).map(refusal::text).containsExactly("points", "1000");
        shop.refund(id, "'points':0").expect(ErrorCode.INVALID_REQUEST);
        shop.refund(id, "'points':1,'expectedRefundablePoints':5000").expect(ErrorCode.CHANGED_MEANWHILE);
        shop.refund(shop.orderIn(Order.Status.PAID), "'points':1").expect(ErrorCode.REFUND_EXCEEDS_BALANCE);
    }

    @Test
    void refundsThatRaceNeverGiveBackMoreThanWasSpent() {
        String id = wallet.pay(wallet.place(5_000));

        harness.store().beforeNextCommit(() -> accept(id, "'points':3000"));
        shop.refund(id, "'points':3000").expect(ErrorCode.REFUND_EXCEEDS_BALANCE);

        assertThat(wallet.words()).containsExactly("SPEND 3000");
    }

    @Test
    void refundingTheWholeChargeLeavesAnOrderThatPointsStillPayFor() {
        shop.operator.put("/admin/shipping", Shop.json("{'fee':3000}")).expect(200);
        String id = wallet.pay(wallet.place(20_000));

        assertThat(quote(id, "'amount':3000").text("cancelsOrder")).isEqualTo("false");
        shop.refund(id, "'amount':3000,'restock':true").expect(ErrorCode.INVALID_REQUEST);
        tossPays(id, accept(id, "'amount':3000"), 3_000, 0);
        assertThat(wallet.words()).isEmpty();
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEmpty();
        shop.act(id, "prepare", "").expect(200);

        assertThat(quote(id, "'points':20000").text("cancelsOrder")).isEqualTo("true");
        accept(id, "'points':20000");
        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(shop.compensation(id)).isEqualTo("RESOLVED");
        assertThat(wallet.words()).containsExactly("SPEND 20000");
    }

    @Test
    void anOrderEndsWhenItsChargeFollowsItsPoints() {
        String id = wallet.pay(wallet.place(5_000));
        accept(id, "'points':5000");
        assertThat(shop.seenByOperator(id).text("blockedBy")).isEmpty();

        String refundId = accept(id, "'amount':15000");
        shop.act(id, "prepare", "").expect(ErrorCode.NOTHING_TO_SHIP);
        tossPays(id, refundId, 15_000, 0);

        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo("REFUNDED");
    }

    @Test
    void anOrderThatPointsPaidWhollyEndsWithItsLastUnit() {
        String id = wallet.pay(wallet.place(20_000));

        accept(id, ONE_UNIT);
        assertThat(shop.seenByOperator(id).text("blockedBy")).isEmpty();
        accept(id, ONE_UNIT);

        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(wallet.events(OrderRefundRequested.class)).isEmpty();
        assertThat(wallet.waits().number("items/0/returned")).isEqualTo(20_000);
    }

    @Test
    void aChargeThatIsEmptiedInTossesConsoleCancelsTheOrderAndGivesBackItsPoints() {
        String id = wallet.pay(wallet.place(5_000));

        harness.deliver(Shop.refunded(id, "console-1", RefundOrigin.CONSOLE, 15_000, 0));

        assertThat(shop.seenByBuyer(id).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(wallet.words()).containsExactly("SPEND 5000");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWithdrawnRefundKeepsItsPointsReturnedAndNoLongerKeepsTheOrderAlive(boolean withdrawalFirst) {
        String id = wallet.pay(wallet.place(5_000));
        String refundId = accept(id, "'amount':15000,'points':1000");
        Event withdrawal = new PaymentRefunded(
                id,
                refundId,
                RefundOrigin.OPERATOR,
                PaymentRefunded.Status.WITHDRAWN,
                "REFUSED",
                15_000,
                0,
                15_000,
                null);
        Event console = Shop.refunded(id, "console-1", RefundOrigin.CONSOLE, 15_000, 0);

        harness.deliver(withdrawalFirst ? withdrawal : console);
        assertThat(shop.seenByOperator(id).number("refundablePoints")).isEqualTo(4_000);
        harness.deliver(withdrawalFirst ? console : withdrawal);

        assertThat(shop.status(id)).isEqualTo("CANCELLED");
        assertThat(wallet.words()).containsExactly("SPEND 1000", "SPEND 5000");
    }

    @Test
    void pointsDoNotWaitForTheBankAccountThatADepositsRefundNeeds() {
        String id = wallet.pay(wallet.place(5_000));
        shop.cancel(id).expect(200);
        assertThat(wallet.words()).containsExactly("SPEND 5000");

        harness.deliver(new PaymentRefundWaiting(
                id, 1, List.of("full"), new PaymentRefundWaiting.AccountNeeded(1, 15_000, null), 0));
        wallet.answer(id, Status.SPENT, 5_000);

        assertThat(wallet.events(OrderRefundAccountNeeded.class))
                .extracting(OrderRefundAccountNeeded::amount, OrderRefundAccountNeeded::pointsAmount)
                .containsExactly(tuple(15_000L, 5_000L));
        assertThat(List.of("refundStatus", "refundedAmount", "refundedPoints"))
                .map(shop.seenByBuyer(id)::text)
                .containsExactly("NEEDS_ACCOUNT", "0", "5000");
    }

    @Test
    void anEarlierRefundOfPointsDoesNotKeepTheUnitsOffSale() {
        String id = wallet.pay(wallet.place(5_000));
        accept(id, "'points':2500,'restock':false");
        String refundId = accept(id, "'amount':15000");
        accept(id, "'points':2500");

        tossPays(id, refundId, 15_000, 0);

        assertThat(wallet.events(OrderCancelled.class))
                .map(OrderCancelled::restock)
                .containsExactly(true);
    }
}
