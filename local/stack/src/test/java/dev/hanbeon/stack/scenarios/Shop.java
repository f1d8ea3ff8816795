package dev.hanbeon.stack.scenarios;

import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One product, one coupon and one buyer, under names of their own so that tests can share a world. */
public final class Shop {
    public static final long PRICE = 12_000;
    public static final long DISCOUNT = 2_000;
    public static final int STOCK = 5;

    private static final AtomicInteger NAMES = new AtomicInteger();

    /** An attempt that the buyer has taken through Toss's window. */
    public record Authenticated(String tossOrderId, String paymentKey, long amount) {
        public String confirmBody() {
            return "{\"tossOrderId\":\"%s\",\"paymentKey\":\"%s\",\"amount\":%d}"
                    .formatted(tossOrderId, paymentKey, amount);
        }
    }

    public final String sku = "TEA-" + NAMES.incrementAndGet();
    public final String coupon = "ONCE-" + NAMES.incrementAndGet();
    public final String buyerId = "buyer-" + NAMES.incrementAndGet();
    public final Caller buyer;
    public final Caller operator;

    private final World world;
    private final List<String> tossOrderIds = Collections.synchronizedList(new ArrayList<>());

    public Shop(World world) {
        this(world, STOCK);
    }

    public Shop(World world, int stock) {
        this.world = world;
        buyer = world.buyer(buyerId);
        operator = world.operator();
        operator.put("/admin/products/" + sku, "{\"name\":\"제주 녹차 🍵\",\"price\":" + PRICE + "}")
                .expect(200);
        operator.post("/admin/stock/" + sku + "/adjustments", freshKey(), "{\"delta\":" + stock + "}")
                .expect(200);
        operator.put("/admin/coupons/" + coupon, "{\"type\":\"FIXED\",\"value\":" + DISCOUNT + ",\"maxUses\":1}")
                .expect(200);
    }

    public static String freshKey() {
        return "fresh-key-" + NAMES.incrementAndGet();
    }

    public String orderBody(int quantity, boolean withCoupon) {
        return "{\"items\":[{\"sku\":\"%s\",\"quantity\":%d}]%s}"
                .formatted(sku, quantity, withCoupon ? ",\"couponCodes\":[\"" + coupon + "\"]" : "");
    }

    /** Places an order and lets it get as far as it can. */
    public String order(int quantity, boolean withCoupon) {
        String orderId = buyer.post("/v1/orders", freshKey(), orderBody(quantity, withCoupon))
                .expect(201)
                .text("orderId");
        world.settle();
        return orderId;
    }

    public void reward(long points) {
        String grant = "{\"points\":" + points + ",\"reason\":\"welcome\",\"actor\":\"shop\"}";
        operator.post("/admin/wallet/grants?buyerId=" + buyerId, freshKey(), grant)
                .expect(201);
    }

    public long balance() {
        return buyer.get("/v1/wallet").expect(200).number("balance");
    }

    /** Places an order that points help to pay. Its messages are left on their way. */
    public String placeWithPoints(int quantity, long points) {
        String cart = "{\"items\":[{\"sku\":\"%s\",\"quantity\":%d}],\"points\":%d}".formatted(sku, quantity, points);
        return buyer.post("/v1/orders", freshKey(), cart).expect(201).text("orderId");
    }

    public Reply openAttempt(String orderId) {
        return buyer.post("/v1/payments/" + orderId + "/attempts", "");
    }

    public Authenticated authenticate(String orderId, Card card) {
        return authenticate(openAttempt(orderId).expect(201), card);
    }

    public Authenticated authenticate(Reply attempt, Card card) {
        String tossOrderId = attempt.text("tossOrderId");
        tossOrderIds.add(tossOrderId);
        String paymentKey = world.toss()
                .authenticate(
                        tossOrderId,
                        attempt.text("orderName"),
                        attempt.number("amount"),
                        attempt.number("taxFreeAmount"),
                        card);
        return new Authenticated(tossOrderId, paymentKey, attempt.number("amount"));
    }

    public Reply confirm(Authenticated attempt) {
        return buyer.post("/v1/payments/confirm", attempt.confirmBody());
    }

    public Authenticated pay(String orderId) {
        Authenticated attempt = authenticate(orderId, Card.GOOD);
        confirm(attempt).expect(200);
        world.settle();
        return attempt;
    }

    public void sendTossWebhook(Authenticated attempt, String status) {
        String webhook =
                "{\"eventType\":\"PAYMENT_STATUS_CHANGED\",\"data\":{\"orderId\":\"%s\",\"paymentKey\":\"%s\",\"status\":\"%s\"}}"
                        .formatted(attempt.tossOrderId(), attempt.paymentKey(), status);
        world.buyer("anyone").post("/webhooks/toss", webhook).expect(200);
    }

    public Reply cancel(String orderId) {
        return buyer.post("/v1/orders/" + orderId + "/cancel", "");
    }

    /** @param fields the body, less its braces, actor and reason, with single quotes for double ones */
    public Reply refund(String orderId, String fields) {
        String body = "{'actor':'desk','reason':'반품'," + fields + "}";
        return operator.post("/admin/orders/" + orderId + "/refunds", freshKey(), body.replace('\'', '"'));
    }

    /** Takes one unit of the first line back, and returns the refund's id. */
    public String takeOneBack(String orderId, long amount, boolean restock) {
        return refund(orderId, "'amount':" + amount + ",'items':[{'line':0,'quantity':1}],'restock':" + restock)
                .expect(202)
                .text("refundId");
    }

    public void retryRefund(String orderId, String refundId) {
        operator.post(
                        "/admin/refunds/" + orderId + "/" + refundId + "/retry",
                        "{\"actor\":\"desk\",\"reason\":\"again\"}")
                .expect(202);
    }

    /** The operators' view of an order. */
    public Reply look(String orderId) {
        return operator.get("/admin/orders/" + orderId).expect(200);
    }

    public Reply payment(String orderId) {
        return operator.get("/admin/payments/" + orderId).expect(200);
    }

    public long available() {
        return operator.get("/admin/stock/" + sku).expect(200).number("available");
    }

    /** Finds out by trying: an order that takes the coupon's only use is cancelled again. */
    public boolean couponIsFree() {
        Reply reply = buyer.post("/v1/orders", freshKey(), orderBody(1, true));
        if (reply.status() == 201) {
            cancel(reply.text("orderId")).expect(200);
            world.settle();
        }
        return reply.status() == 201;
    }

    public List<String> feed() {
        return buyer.get("/v1/notifications").expect(200).json().path("items").findValuesAsText("type");
    }

    /** The amounts that Toss charged for this shop's attempts, by its own books. */
    public List<Long> chargesAtToss() {
        return atToss().filter(payment -> payment.charge() != null)
                .map(SimulatedPayment::amount)
                .toList();
    }

    public List<Long> refundsAtToss() {
        return atToss().filter(payment -> payment.charge() != null)
                .flatMap(payment -> payment.cancels().stream())
                .map(SimulatedPayment.Cancel::amount)
                .toList();
    }

    private Stream<SimulatedPayment> atToss() {
        return List.copyOf(tossOrderIds).stream().flatMap(id -> world.toss().books().paymentsOf(id).stream());
    }
}
