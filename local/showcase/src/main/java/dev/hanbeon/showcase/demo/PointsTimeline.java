package dev.hanbeon.showcase.demo;

import static dev.hanbeon.showcase.demo.Narrator.won;
import static dev.hanbeon.terminal.Format.number;

import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.showcase.story.CallEffect;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.TossTraps;
import java.util.List;

/** The story of an order that takes stock, a coupon, points and a card. It throws a {@link Surprise} unless all come back. */
record PointsTimeline(DemoShop shop, TossSimulator toss, TossTraps traps, Narrator narrator) {
    private static final int QUANTITY = 2;
    private static final long POINTS = 5_000;
    private static final long CHARGE = QUANTITY * DemoShop.PRICE - DemoShop.DISCOUNT - POINTS;

    void play() {
        narrator.tell("An order paid by card and points fails half-way", () -> {
            long stock = shop.available();
            String orderId = order();
            dieAfterTheCharge(orderId);
            cancel(orderId, stock);
            endsRefunded(orderId);
        });
    }

    private String order() {
        String orderId = shop.place(DemoShop.cartOf(QUANTITY)
                .withCouponCodes(List.of(DemoShop.COUPON))
                .withPoints(POINTS));
        OrderView order = shop.buyersView(orderId);
        Surprise.unless(
                order.status() == OrderStatus.AWAITING_PAYMENT && order.amount() == CHARGE,
                "the order waits for what the coupon and the points leave");
        narrator.say(
                "buyer", "orders " + QUANTITY + " tea for a coupon, " + number(POINTS) + " points and " + won(CHARGE));
        walletHas(DemoShop.REWARD - POINTS, POINTS);
        narrator.say(
                "Hanbeon",
                "holds the tea, the coupon and the points; the balance is " + number(DemoShop.REWARD - POINTS));
        return orderId;
    }

    private void dieAfterTheCharge(String orderId) {
        traps.afterNext(Operation.CONFIRM, () -> {
            narrator.say("Hanbeon", "the function dies before it can record that");
            throw new Crash("The demo killed this function");
        });
        shop.pay(orderId, Card.GOOD);
        Surprise.unless(shop.payment(orderId).status() == PaymentStatus.APPROVING, "the charge is not recorded");
    }

    private void cancel(String orderId, long stock) {
        narrator.say("buyer", "gets no answer, and cancels");
        shop.cancel(orderId);
        Surprise.unless(shop.available() == stock && shop.couponUses() == 0, "stock and coupon are back");
        walletHas(DemoShop.REWARD, 0);
        narrator.say("Hanbeon", "frees the tea, the coupon and the points; the card's outcome is still unknown");
    }

    private void endsRefunded(String orderId) {
        shop.waitUntil(
                "the buyer sees the refund",
                () -> shop.buyersView(orderId).refundStatus() == OrderView.RefundStatus.DONE);
        List<CallEffect> moves = narrator.calls().stream()
                .flatMap(call -> CallEffect.of(call, toss.books()).stream())
                .toList();
        Surprise.unless(
                moves.equals(List.of(CallEffect.CHARGED, CallEffect.REFUNDED)), "Toss charged once and refunded once");
        walletHas(DemoShop.REWARD, 0);
        narrator.say(
                "Hanbeon",
                "order CANCELLED, refund DONE; " + won(CHARGE) + " and " + number(POINTS) + " points came back, once");
    }

    private void walletHas(long balance, long held) {
        WalletView wallet = shop.wallet();
        Surprise.unless(
                wallet.balance() == balance && wallet.held() == held,
                "the buyer has " + balance + " points, and orders hold " + held);
    }
}
