package dev.hanbeon.showcase.demo;

import static dev.hanbeon.showcase.demo.Narrator.won;

import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.OrderView.RefundStatus;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.payment.VirtualAccountView;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.TossSimulator;
import org.jspecify.annotations.Nullable;

/** The story of a virtual account, from its issue to the refund. It throws a {@link Surprise} unless it ends as promised. */
record DepositTimeline(DemoShop shop, TossSimulator toss, Narrator narrator) {
    private static final RefundAccountRequest BUYERS_ACCOUNT = new RefundAccountRequest("88", "110123456789", "홍길동");

    void play() {
        narrator.tell("A deposit is reversed, made again, and refunded to the buyer's bank", () -> {
            String orderId = shop.order(1);
            shop.pay(orderId, Card.VIRTUAL_ACCOUNT).expect(202);
            narrator.say("buyer", "gets 202 and an account for " + won(DemoShop.PRICE) + "; the tea stays reserved");
            String paymentKey = toss.books()
                    .paymentsOf(shop.payment(orderId).attempts().get(0).tossOrderId())
                    .get(0)
                    .paymentKey();
            depositTwice(orderId, paymentKey);
            refund(orderId, paymentKey);
        });
    }

    private void depositTwice(String orderId, String paymentKey) {
        toss.deposit(paymentKey);
        narrator.say("buyer", "deposits");
        shop.waitUntil("the deposit is seen", () -> isInItsHold(orderId));
        Surprise.unless(status(orderId) == OrderStatus.AWAITING_PAYMENT, "a new deposit does not count");
        narrator.say("Hanbeon", "sees the deposit, and does not count it until it has stood for 5 minutes");

        toss.reverseDeposit(paymentKey);
        narrator.say("bank", "takes the deposit back");
        shop.waitUntil("the reversal is seen", () -> !isInItsHold(orderId));
        Surprise.unless(status(orderId) == OrderStatus.AWAITING_PAYMENT, "a reversed deposit pays nothing");
        narrator.say("Hanbeon", "order still AWAITING_PAYMENT, so nothing was shipped");

        toss.deposit(paymentKey);
        narrator.say("buyer", "deposits again");
        shop.waitUntil("the second deposit pays the order", () -> status(orderId) == OrderStatus.PAID);
        narrator.say("Hanbeon", "order PAID");
    }

    private void refund(String orderId, String paymentKey) {
        narrator.say("buyer", "cancels");
        shop.cancel(orderId);
        shop.waitUntil("the buyer is asked for an account", () -> refundStatus(orderId) == RefundStatus.NEEDS_ACCOUNT);
        narrator.say("Hanbeon", "refund NEEDS_ACCOUNT: a deposit cannot go back the way it came");

        narrator.say("buyer", "gives a bank account");
        RefundAccountView account = shop.giveRefundAccount(orderId, BUYERS_ACCOUNT);
        shop.waitUntil(
                "Toss accepts the refund",
                () -> !toss.books().payment(paymentKey).orElseThrow().cancels().isEmpty());
        Surprise.unless(refundStatus(orderId) == RefundStatus.IN_PROGRESS, "an accepted refund is not yet done");
        narrator.say("Hanbeon", "the buyer sees IN_PROGRESS, since " + account.accountNumber() + " has no money yet");

        toss.endBankRefund(paymentKey, true);
        narrator.say("bank", "pays it in, which really takes two business days");
        shop.waitUntil("the buyer sees the refund", () -> refundStatus(orderId) == RefundStatus.DONE);
        Surprise.unless(shop.payment(orderId).refundAccount() == null, "the account is erased");
        narrator.say("Hanbeon", "order CANCELLED, refund DONE; the buyer's account is erased");
    }

    private boolean isInItsHold(String orderId) {
        VirtualAccountView account = shop.payment(orderId).virtualAccount();
        return account != null && account.depositSeenAt() != null;
    }

    private OrderStatus status(String orderId) {
        return shop.buyersView(orderId).status();
    }

    private @Nullable RefundStatus refundStatus(String orderId) {
        return shop.buyersView(orderId).refundStatus();
    }
}
