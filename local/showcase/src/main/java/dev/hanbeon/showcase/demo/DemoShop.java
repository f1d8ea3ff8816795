package dev.hanbeon.showcase.demo;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.api.order.CouponRequestBuilder;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.RunningStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The demo's shop, with one buyer, one product, one coupon and some points. Each move returns once the services have come to rest. */
final class DemoShop {
    static final String SKU = "tea";
    static final int STOCK = 20;
    static final long PRICE = 12_000;
    static final String COUPON = "WELCOME";
    static final long DISCOUNT = 2_000;
    static final long REWARD = 8_000;

    private static final Duration STEP = Duration.ofSeconds(10);

    final HanbeonClient admin;
    private final LocalBuyer buyer;
    private final RunningStack stack;
    private final List<String> orderIds = new ArrayList<>();

    DemoShop(RunningStack stack) {
        this.admin = HanbeonClient.local(stack.url());
        this.buyer = LocalBuyer.signIn(admin, "buyer");
        this.stack = stack;
    }

    void open() {
        admin.catalog()
                .putProduct(
                        SKU,
                        ProductRequestBuilder.builder()
                                .name("Green tea")
                                .price(PRICE)
                                .build());
        admin.stock().adjust(SKU, new AdjustmentRequest(STOCK, null, null), ApiConnection.newKey());
        CouponRequest coupon = CouponRequestBuilder.builder()
                .type(CouponView.Type.FIXED)
                .value(DISCOUNT)
                .maxUses(1L)
                .build();
        admin.catalog().putCoupon(COUPON, coupon);
        admin.wallets()
                .grant(
                        buyer.buyerId(),
                        new PointsRequest(REWARD, "Welcome", "demo", null, null),
                        ApiConnection.newKey());
    }

    /** Returns the order's id. */
    String order(int quantity, String... couponCodes) {
        return place(cartOf(quantity).withCouponCodes(List.of(couponCodes)));
    }

    static CartRequest cartOf(int quantity) {
        return new CartRequest(List.of(new CartRequest.Item(SKU, quantity)), null, null);
    }

    /** Returns the order's id. */
    String place(CartRequest cart) {
        String orderId = buyer.calls().place(cart, ApiConnection.newKey()).orderId();
        orderIds.add(orderId);
        stack.backend().awaitIdle();
        return orderId;
    }

    LocalBuyer.ConfirmReply pay(String orderId, Card card) {
        LocalBuyer.ConfirmReply reply =
                buyer.confirm(buyer.passWindow(orderId, stack.toss().orElseThrow(), card));
        stack.backend().awaitIdle();
        return reply;
    }

    void cancel(String orderId) {
        buyer.calls().cancel(orderId);
        stack.backend().awaitIdle();
    }

    RefundAccountView giveRefundAccount(String orderId, RefundAccountRequest account) {
        RefundAccountView masked = buyer.calls().giveRefundAccount(orderId, account);
        stack.backend().awaitIdle();
        return masked;
    }

    void waitUntil(String promise, BooleanSupplier holds) {
        Surprise.unlessSoon(holds, promise, stack.backend(), STEP);
    }

    List<String> orderIds() {
        return List.copyOf(orderIds);
    }

    OrderView buyersView(String orderId) {
        return buyer.calls().findOrder(orderId).orElseThrow();
    }

    AdminPaymentView payment(String orderId) {
        return admin.payments().find(orderId).orElseThrow();
    }

    WalletView wallet() {
        return buyer.calls().wallet();
    }

    long available() {
        return admin.stock().find(SKU).orElseThrow().available();
    }

    long couponUses() {
        return admin.catalog().findCoupon(COUPON).orElseThrow().uses();
    }

    int deadLetters() {
        return stack.backend().deadLetters().size();
    }
}
