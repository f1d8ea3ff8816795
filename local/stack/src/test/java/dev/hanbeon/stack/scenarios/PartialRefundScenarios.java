package dev.hanbeon.stack.scenarios;

import static dev.hanbeon.stack.scenarios.Shop.PRICE;
import static dev.hanbeon.stack.scenarios.Shop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Partial refunds and returns of a paid order of three units. The same scenarios run on every back end. */
public abstract class PartialRefundScenarios {
    private World world;
    private Shop shop;
    private String orderId;
    private String paymentKey;
    private int deadLettersBefore;

    protected abstract World world();

    @BeforeEach
    void buyThree() {
        world = world();
        shop = new Shop(world);
        deadLettersBefore = world.deadLetters();
        orderId = shop.order(3, false);
        paymentKey = shop.pay(orderId).paymentKey();
    }

    @AfterEach
    void nothingWasGivenUpOn() {
        assertThat(world.deadLetters()).isEqualTo(deadLettersBefore);
    }

    @Test
    void twoRefundsOfOneAmountAreTwoAndACancellationRefundsTheRest() {
        shop.takeOneBack(orderId, 10_000, true);
        shop.takeOneBack(orderId, 10_000, false);
        letRefundsRun();

        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");
        assertThat(shop.feed()).containsExactly("ORDER_REFUNDED", "ORDER_REFUNDED", "ORDER_PAID");
        assertThat(shop.available()).isEqualTo(STOCK - 2);

        shop.cancel(orderId).expect(200);
        letRefundsRun();

        assertThat(shop.refundsAtToss()).containsExactly(10_000L, 10_000L, 3 * PRICE - 20_000);
        assertThat(shop.look(orderId).text("compensation/status")).isEqualTo("RESOLVED");
        assertThat(shop.available()).as("all but the damaged unit").isEqualTo(STOCK - 1);
    }

    @Test
    void aRefundThatLeavesNoBalanceCancelsAnUnshippedOrder() {
        shop.takeOneBack(orderId, 3 * PRICE, false);
        letRefundsRun();

        assertThat(shop.look(orderId).text("cancelReason")).isEqualTo("REFUNDED");
        assertThat(shop.refundsAtToss()).containsExactly(3 * PRICE);
        assertThat(shop.available()).isEqualTo(STOCK - 1);
    }

    @Test
    void twoParcelsAndAReturnLeaveNothingHeld() {
        String parcel = "{\"items\":[{\"line\":0,\"quantity\":1}],\"carrier\":\"우체국\",\"trackingNumber\":\"%s\"}";
        for (String number : List.of(orderId + "1", orderId + "2")) {
            shop.operator
                    .post("/admin/orders/" + orderId + "/shipments", number, parcel.formatted(number))
                    .expect(201);
        }
        world.settle();
        assertThat(shop.look(orderId).text("status")).isEqualTo("PREPARING");
        assertThat(shop.operator.get("/admin/stock/" + shop.sku).number("held")).isEqualTo(1);

        shop.takeOneBack(orderId, PRICE, true);
        letRefundsRun();

        assertThat(shop.look(orderId).text("status")).isEqualTo("SHIPPED");
        assertThat(shop.operator.get("/admin/stock/" + shop.sku).number("onHand"))
                .isEqualTo(shop.available())
                .isEqualTo(STOCK - 2);
        assertThat(shop.feed())
                .containsExactlyInAnyOrder("ORDER_PAID", "ORDER_SHIPPED", "ORDER_SHIPPED", "ORDER_REFUNDED");
        assertThat(shop.operator
                        .get("/admin/orders?trackingNumber=" + orderId + "1")
                        .text("items/0/orderId"))
                .isEqualTo(orderId);
        assertThat(shop.operator.get("/admin/deductions").json().path("items")).isEmpty();
    }

    @Test
    void aDeliveredOrderThatIsRefundedInFullStaysDelivered() {
        for (String step : List.of("prepare", "ship", "deliver")) {
            shop.operator.post("/admin/orders/" + orderId + "/" + step, "").expect(200);
        }
        shop.takeOneBack(orderId, 3 * PRICE, true);
        letRefundsRun();

        assertThat(shop.look(orderId).text("status")).isEqualTo("DELIVERED");
        assertThat(shop.look(orderId).text("refundStatus")).isEqualTo("DONE");
        assertThat(shop.available()).isEqualTo(STOCK - 2);
        shop.refund(orderId, "'amount':1").expect(ErrorCode.REFUND_EXCEEDS_BALANCE);
    }

    @Test
    void aRefusedRefundIsHiddenFromTheBuyerAndEndsOnceTheCancellationHasCoveredIt() {
        world.toss().refuseCancels(paymentKey, "REFUND_REJECTED");
        String refundId = shop.takeOneBack(orderId, PRICE, true);
        letRefundsRun();

        assertThat(shop.operator.get("/admin/orders/" + orderId + "/refunds").text("items/0/status"))
                .isEqualTo("FAILED");
        assertThat(shop.buyer.get("/v1/orders/" + orderId).text("refundStatus")).isEqualTo("IN_PROGRESS");
        assertThat(shop.feed()).containsExactly("ORDER_PAID");

        world.toss().allowCancels(paymentKey);
        shop.cancel(orderId).expect(200);
        letRefundsRun();
        shop.operator
                .post("/admin/refunds/" + orderId + "/" + refundId + "/retry", "{\"actor\":\"a\",\"reason\":\"b\"}")
                .expect(409);
        letRefundsRun();

        Reply refunds = shop.operator.get("/admin/orders/" + orderId + "/refunds");
        assertThat(refunds.json().findValuesAsText("status")).containsExactly("SUCCEEDED", "SUCCEEDED");
        assertThat(shop.refundsAtToss()).containsExactly(3 * PRICE);
        assertThat(shop.look(orderId).number("refundedAmount")).isEqualTo(3 * PRICE);
        assertThat(shop.available()).isEqualTo(STOCK);
    }

    @Test
    void aConsoleRefundThatOrderHadNotHeardOfIsNotPaidAgain() {
        world.toss().consoleCancel(paymentKey, 30_000);
        Reply reply = shop.refund(orderId, "'amount':" + PRICE);
        letRefundsRun();

        // Where webhooks are sent, Order may have heard in time.
        assertThat(reply.status()).isIn(202, 422);
        assertThat(shop.refundsAtToss()).containsExactly(30_000L);
        assertThat(shop.look(orderId).number("refundedAmount")).isEqualTo(30_000);
    }

    @Test
    void tossAcceptsTheTaxFreePartsThatOrderChooses() {
        String body = """
                {"buyerId":"guest","items":[{"sku":"%s","name":"차","quantity":1,"unitPrice":7000},
                  {"sku":"%<s","name":"잎","quantity":1,"unitPrice":5000,"taxFree":true}]}""".formatted(shop.sku);
        String mixed = shop.operator
                .post("/admin/orders", Shop.freshKey(), body)
                .expect(201)
                .text("orderId");
        world.settle();
        Reply attempt =
                shop.operator.post("/admin/payments/" + mixed + "/attempts", "").expect(201);
        shop.operator
                .post(
                        "/admin/payments/confirm",
                        shop.authenticate(attempt, Card.GOOD).confirmBody())
                .expect(200);
        world.settle();

        shop.refund(mixed, "'amount':2000,'items':[{'line':1,'quantity':1}],'restock':true")
                .expect(202);
        shop.refund(mixed, "'amount':8000").expect(202);
        letRefundsRun();

        assertThat(shop.refundsAtToss()).containsExactlyInAnyOrder(2_000L, 8_000L);
        assertThat(shop.operator
                        .get("/admin/orders/" + mixed + "/refunds")
                        .json()
                        .findValuesAsText("taxFreeAmount"))
                .containsExactly("2000", "1000");
    }

    /** Toss may refuse a cancel that closely follows another, and the reconciler then sends it again. */
    private void letRefundsRun() {
        world.settle();
        world.advance(Duration.ofMinutes(5));
    }
}
