package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.InterceptedStore;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An erased buyer is in no row of any table, and the books are as they were. */
class ErasureTest {

    private static final String KIM = "kim.minji@example.com";
    private static final List<String> PERSONAL =
            List.of(KIM, "김민지", "010-9876-5432", "세종대로 110", "birthday-0412", "for-minji");
    private static final Duration TO_THE_END = Duration.ofMinutes(7);
    private static final String CART = """
            {"items":[{"sku":"%s","quantity":2,"metadata":{"engraving":"for-minji"}}],"couponCodes":[%s],
             "metadata":{"occasion":"birthday-0412"},
             "recipient":{"name":"김민지","phone":"010-9876-5432","postalCode":"04524","address1":"서울 중구 세종대로 110"}}""";

    /** No app store is simulated here, so the wallet runs without the schedules that read their histories. */
    private static final List<Service> SERVICES = Services.EVERYTHING.stream()
            .map(service -> new Service(
                    service.name(),
                    service.functions().stream()
                            .filter(function -> !function.name().startsWith("recover-"))
                            .toList()))
            .toList();

    private final TestStack stack = new TestStack(SERVICES);
    private final Shop shop = new Shop(World.of(stack), 1000);
    private final Caller kim = stack.buyer(KIM);
    private final Caller operator = stack.operator();

    ErasureTest() {
        operator.put("/admin/coupons/EACH", "{\"type\":\"FIXED\",\"value\":1000,\"maxUsesPerBuyer\":2}")
                .expect(200);
    }

    private Reply place(String key, String coupons) {
        return kim.post("/v1/orders", key, CART.formatted(shop.sku, coupons)).expect(201);
    }

    private String placed(String coupons) {
        String orderId = place(Shop.freshKey(), coupons).text("orderId");
        stack.settle();
        return orderId;
    }

    private Reply confirm(String orderId, Card card) {
        Reply attempt = kim.post("/v1/payments/" + orderId + "/attempts", "").expect(201);
        Reply reply = kim.post(
                "/v1/payments/confirm", shop.authenticate(attempt, card).confirmBody());
        stack.settle();
        return reply;
    }

    private String paid(String coupons) {
        String orderId = placed(coupons);
        confirm(orderId, Card.GOOD).expect(200);
        return orderId;
    }

    private String fulfilled(String orderId, String... steps) {
        for (String step : steps) {
            operator.post("/admin/orders/" + orderId + "/" + step, "{\"actor\":\"" + KIM + "\"}")
                    .expect(200);
        }
        stack.settle();
        return orderId;
    }

    private String delivered() {
        return fulfilled(paid(""), "prepare", "ship", "deliver");
    }

    private void cancel(String orderId) {
        kim.post("/v1/orders/" + orderId + "/cancel", "").expect(200);
        stack.settle();
    }

    private Reply points(String how, String key, long points) {
        String body = "{\"points\":" + points + ",\"actor\":\"desk\",\"reason\":\"for " + KIM + "\"}";
        return operator.post("/admin/wallet/" + how + "?buyerId=" + KIM, key, body)
                .expect(201);
    }

    private Reply ask() {
        return operator.post("/admin/erasures", "{\"buyerId\":\"" + KIM + "\",\"reason\":\"mail from " + KIM + "\"}");
    }

    private String start() {
        return ask().expect(202).text("erasureId");
    }

    private Reply show(String erasureId) {
        return operator.get("/admin/erasures/" + erasureId).expect(200);
    }

    private Reply erase() {
        String erasureId = start();
        stack.advance(TO_THE_END);
        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        return show(erasureId);
    }

    /** The service and type of each row that holds anything personal, in its keys, its index keys or its body. */
    private List<String> personalRows() {
        return Services.EVERYTHING.stream()
                .flatMap(service -> stack.cloud().table(service.name()).rows().stream()
                        .filter(row -> PERSONAL.stream().anyMatch(row.toString()::contains))
                        .map(row -> service.name() + " " + row.type()))
                .distinct()
                .toList();
    }

    /** All that the API shows of these orders, their money, the stock and the coupon, less what is personal. */
    private List<String> books(String... orderIds) {
        return Stream.concat(
                        Stream.of(orderIds).flatMap(id -> Stream.of("/admin/orders/" + id, "/admin/payments/" + id)),
                        Stream.of("/admin/stock/" + shop.sku, "/admin/coupons/EACH"))
                .map(target -> {
                    JsonNode reply = operator.get(target).expect(200).json();
                    for (String field : List.of("buyerId", "recipient", "metadata", "actor")) {
                        reply.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
                    }
                    return reply.toString();
                })
                .toList();
    }

    private void delay(String consumer, List<Duration> delays) {
        stack.use(new Faults() {
            @Override
            public List<Duration> message(Lambda to, Bus.Entry event) {
                return to.name().matches(consumer) ? delays : ONCE;
            }
        });
    }

    private void failCommitsOf(String function) {
        stack.use(new Faults() {
            @Override
            public Ports ports(Lambda lambda, Ports ports) {
                InterceptedStore store = new InterceptedStore(ports.store());
                store.beforeNextCommit(() -> {
                    throw new PortFailure("Could not store the news for " + KIM, null);
                });
                return lambda.name().equals(function) ? ports.withStore(store) : ports;
            }
        });
    }

    @Test
    void noTableHoldsTheBuyerAfterwardsAndTheBooksAreUnchanged() {
        failCommitsOf("notification/on-order-paid");
        String returned = fulfilled(paid("\"EACH\""), "prepare", "ship", "deliver");
        stack.advance(Duration.ofHours(1));
        stack.use(Faults.NONE);
        shop.takeOneBack(returned, 5000, true);
        String refunded = paid("\"EACH\"");
        cancel(refunded);
        String declined = placed("");
        confirm(declined, Card.declined("REJECT_CARD_PAYMENT")).expect(402);
        cancel(declined);
        points("grants", "welcome-" + KIM, 300);
        points("spends", "spend", 300);
        String neighbours = shop.order(1, true);
        shop.pay(neighbours);
        stack.advance(Duration.ofHours(1));
        List<String> before = books(returned, refunded, declined, neighbours);
        assertThat(personalRows())
                .contains(
                        "order order",
                        "order buyer-tally",
                        "order coupon-use",
                        "payment payment",
                        "notification notification",
                        "ops dead-letter",
                        "ops dead-letter-body",
                        "ops dead-letter-entry",
                        "wallet wallet",
                        "wallet entry",
                        "wallet account-token",
                        "wallet idempotency");

        Reply done = erase();

        assertThat(personalRows()).isEmpty();
        assertThat(books(returned, refunded, declined, neighbours)).isEqualTo(before);
        assertThat(done.number("ordersErased")).isEqualTo(3);
        String anonymous = done.text("anonymousId");
        assertThat(shop.look(returned).text("buyerId"))
                .isEqualTo(shop.payment(returned).text("buyerId"))
                .isEqualTo(anonymous);
        assertThat(operator.get("/admin/wallets/" + anonymous + "/entries")
                        .json()
                        .findValuesAsText("points"))
                .containsExactly("-300", "300");
        assertThat(kim.get("/v1/orders").json().path("items")).isEmpty();
        assertThat(shop.feed()).containsExactly("ORDER_PAID");
        shop.buyer.get("/v1/orders/" + neighbours).expect(200);
    }

    @Test
    void isRefusedUntilTheOrderHasArrivedAndItsRefundIsPaid() {
        String orderId = placed("");
        assertRefused("UNPAID", orderId);
        confirm(orderId, Card.GOOD);
        assertRefused("UNSHIPPED", orderId);
        fulfilled(orderId, "prepare", "ship");
        assertRefused("UNDELIVERED", orderId);
        fulfilled(orderId, "deliver");
        shop.takeOneBack(orderId, 5000, true);
        assertRefused("REFUND", orderId);
        stack.settle();

        erase();
    }

    @Test
    void isRefusedUntilACancelledOrderIsKnownToOweNothing() {
        String unpaid = placed("");
        kim.post("/v1/orders/" + unpaid + "/cancel", "").expect(200);
        assertRefused("CANCELLING", unpaid);
        String charged = paid("");
        kim.post("/v1/orders/" + charged + "/cancel", "").expect(200);
        assertRefused("REFUND", charged);
        stack.settle();

        erase();
    }

    private void assertRefused(String kind, String orderId) {
        Reply refusal = ask().expect(ErrorCode.ERASURE_REFUSED);
        assertThat(refusal.json().path("underWay")).hasSize(1);
        assertThat(List.of(refusal.text("underWay/0/kind"), refusal.text("underWay/0/orderId")))
                .containsExactly(kind, orderId);
        assertThat(refusal.json().toString()).doesNotContain(KIM);
        assertThat(operator.get("/admin/erasures").json().path("items")).isEmpty();
    }

    @Test
    void aParcelThatIsNeverMarkedDeliveredCountsAsArrivedAfterFourteenDays() {
        fulfilled(paid(""), "prepare", "ship");
        Instant arrives = stack.clock().instant().plus(Duration.ofDays(14));
        stack.clock().advance(Duration.ofDays(14).minusSeconds(1));
        assertThat(ask().expect(409).text("underWay/0/until")).isEqualTo(arrives.toString());
        stack.clock().advance(Duration.ofSeconds(1));

        erase();
    }

    @Test
    void pointsRefuseItBeforeAnythingIsErased() {
        String orderId = delivered();
        points("grants", "grant", 70);
        List<String> before = personalRows();
        delay("wallet/on-erasure-requested", List.of(Duration.ZERO, Duration.ofMinutes(2)));

        String erasureId = start();
        stack.settle();
        points("spends", "forfeit", 70);
        stack.advance(TO_THE_END);

        Reply refused = show(erasureId);
        assertThat(Stream.of("status", "underWay/0/kind", "underWay/0/points").map(refused::text))
                .containsExactly("REFUSED", "POINTS", "70");
        assertThat(personalRows()).isEqualTo(before);
        assertThat(shop.payment(orderId).text("buyerId")).isEqualTo(KIM);
        erase();
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void aRefundThatOnlyPaymentKnowsOfRefusesIt() {
        String orderId = placed("");
        Reply attempt = kim.post("/v1/payments/" + orderId + "/attempts", "").expect(201);
        String tossOrderId = attempt.text("tossOrderId");
        Shop.Authenticated inDollars = new Shop.Authenticated(
                tossOrderId,
                stack.toss().authenticate(tossOrderId, "차", "USD", 2_400_000, 0, Card.GOOD),
                attempt.number("amount"));
        stack.toss().refuseCancels(inDollars.paymentKey(), "NOT_CANCELABLE_PAYMENT");
        kim.post("/v1/payments/confirm", inDollars.confirmBody());
        cancel(orderId);
        stack.advance(Duration.ofMinutes(10));
        assertThat(shop.payment(orderId).text("refunds/0/origin")).isEqualTo("ORPHAN");

        String erasureId = start();
        stack.settle();

        assertThat(Stream.of("status", "underWay/0/kind", "underWay/0/orderId").map(show(erasureId)::text))
                .containsExactly("REFUSED", "REFUND", orderId);
        assertThat(shop.look(orderId).text("recipient/name")).isEqualTo("김민지");
    }

    @Test
    void aRefundThatStartsMeanwhileMakesItWaitAndShowsInItsGauge() {
        String orderId = delivered();
        String erasureId = start();
        while (!show(erasureId).text("awaiting/0").equals("wallet")) {
            assertThat(stack.step()).isPresent();
        }
        delay("payment/on-order-refund-requested", Faults.NEVER);
        shop.takeOneBack(orderId, 5000, true);
        stack.advance(Duration.ofMinutes(40));

        assertThat(Stream.of("status", "underWay/0/kind").map(show(erasureId)::text))
                .containsExactly("WAITING", "REFUND");
        assertThat(shop.look(orderId).text("recipient/name")).isEqualTo("김민지");
        assertThat(stack.measurements())
                .anyMatch(one -> one.kind().equals("erasure")
                        && one.metric() == Metric.OLDEST_AGE_SECONDS
                        && one.value() >= 35 * 60);

        stack.use(Faults.NONE);
        stack.advance(Duration.ofHours(2));
        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void anOrderPlacedAfterTheRequestKeepsItsBuyerItsAddressAndItsCouponUse() {
        fulfilled(paid("\"EACH\""), "prepare", "ship", "deliver");
        String erasureId = start();
        stack.clock().advance(Duration.ofMillis(1));
        String later = paid("\"EACH\"");
        stack.advance(TO_THE_END);

        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        assertThat(kim.get("/v1/orders").json().findValuesAsText("orderId")).containsExactly(later);
        assertThat(kim.get("/v1/orders/" + later).text("recipient/address1")).isEqualTo("서울 중구 세종대로 110");
        placed("\"EACH\"");
        kim.post("/v1/orders", "third", CART.formatted(shop.sku, "\"EACH\"")).expect(ErrorCode.COUPON_ALREADY_USED);
    }

    @Test
    void anOrderThatTheIndexShowsLateIsNeitherMissedNorStrippedWhileItIsUnderWay() {
        String orderId = paid("");
        stack.use(new Faults() {
            @Override
            public Ports ports(Lambda lambda, Ports ports) {
                return ports.withStore(new ForwardingStore(ports.store()) {
                    @Override
                    public Page<IndexEntry> query(Index index, Range range) {
                        return index == Index.OWNER ? new Page<>(List.of(), null) : super.query(index, range);
                    }
                });
            }
        });
        String erasureId = start();
        stack.advance(Duration.ofMinutes(4));
        stack.use(Faults.NONE);
        stack.advance(TO_THE_END);

        assertThat(Stream.of("status", "underWay/0/kind").map(show(erasureId)::text))
                .containsExactly("WAITING", "UNSHIPPED");
        assertThat(kim.get("/v1/orders/" + orderId).text("recipient/name")).isEqualTo("김민지");

        stack.advance(Duration.ofMinutes(30));
        fulfilled(orderId, "prepare", "ship", "deliver");
        assertThat(start()).isEqualTo(erasureId);
        stack.advance(Duration.ofMinutes(2));
        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void eventsThatComeAfterTheEndBringNothingBackAndNoneDies() {
        delay("notification/on-order-.*", List.of(Duration.ofMinutes(20)));
        delivered();
        stack.use(new Faults() {
            @Override
            public List<Duration> message(Lambda to, Bus.Entry event) {
                return List.of(Duration.ZERO, Duration.ofMinutes(20));
            }
        });
        String cancelled = placed("");
        confirm(cancelled, Card.declined("REJECT_CARD_PAYMENT"));
        confirm(cancelled, Card.GOOD);
        cancel(cancelled);
        erase();

        stack.advance(Duration.ofMinutes(45));

        assertThat(personalRows()).isEmpty();
        assertThat(stack.cloud().deadLetters()).isEmpty();
    }

    @Test
    void aMessageThatDiesAfterTheEndIsKeptWithoutTheBuyerAndCanBeReplayed() {
        delay("notification/on-order-paid", List.of(Duration.ofMinutes(20)));
        String orderId = delivered();
        String anonymous = erase().text("anonymousId");
        failCommitsOf("notification/on-order-paid");
        stack.advance(Duration.ofSeconds(13 * 60 + 50));
        assertThat(operator.get("/admin/dead-letters?orderId=" + orderId).json().path("items"))
                .hasSize(1);
        assertThat(personalRows()).isEmpty();

        stack.use(Faults.NONE);
        stack.advance(Duration.ofMinutes(3));

        assertThat(operator.get("/admin/notifications?buyerId=" + anonymous)
                        .json()
                        .findValuesAsText("type"))
                .contains("ORDER_PAID");
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void itsOwnQuestionIsNotKeptWithTheBuyerWhenItDies() {
        failCommitsOf("wallet/on-erasure-requested");
        String erasureId = start();
        stack.advance(Duration.ofMinutes(2));
        assertThat(stack.cloud().deadLetters()).isNotEmpty();
        stack.use(Faults.NONE);
        stack.advance(Duration.ofMinutes(20));

        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        assertThat(personalRows()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"payment", "wallet", "notification", "ops", "order"})
    void itAsksAgainUntilEachServiceHasAnswered(String service) {
        delivered();
        delay(service + "/on-erasure-.*", Faults.NEVER);
        String erasureId = start();
        stack.advance(TO_THE_END);
        assertThat(show(erasureId).text("status")).isEqualTo("IN_PROGRESS");
        assertThat(show(erasureId).text("awaiting/0")).isEqualTo(service.equals("order") ? "payment" : service);

        stack.use(Faults.NONE);
        stack.advance(TO_THE_END);

        assertThat(show(erasureId).text("status")).isEqualTo("DONE");
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void repeatsOfTheRequestAndOfEarlierOnesBringNothingBack() {
        String orderId = place("first", "").text("orderId");
        cancel(orderId);
        points("grants", "grant", 5);
        points("spends", "spend", 5);
        assertThat(start()).isEqualTo(start());
        String anonymous = erase().text("anonymousId");

        assertThat(erase().number("ordersErased")).isZero();
        Reply order = place("first", "");
        Reply grant = points("grants", "grant", 5);

        assertThat(order.text("orderId")).isEqualTo(orderId);
        assertThat(List.of(order.text("buyerId"), grant.text("buyerId"))).containsOnly(anonymous);
        assertThat(order.json().toString() + grant.json()).doesNotContain(PERSONAL);
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void anErasedOrderCanStillBeRefunded() {
        String orderId = delivered();
        erase();

        shop.takeOneBack(orderId, Shop.PRICE, true);
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(Shop.PRICE);
        assertThat(shop.look(orderId).number("refundedAmount")).isEqualTo(Shop.PRICE);
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void moreOrdersAndEntriesThanOneCommitHoldsAreAllErased() {
        for (int i = 0; i < 120; i++) {
            cancel(placed(""));
            points(i % 2 == 0 ? "grants" : "spends", "points-" + i, 1);
        }

        Reply done = erase();

        assertThat(done.number("ordersErased")).isEqualTo(120);
        assertThat(operator.get("/admin/wallets?buyerId=" + done.text("anonymousId"))
                        .number("items/0/entries"))
                .isEqualTo(120);
        assertThat(personalRows()).isEmpty();
    }

    @Test
    void aDeploymentWithoutTheWalletDoesNotWaitForIt() {
        TestStack plain = new TestStack();
        Reply erasure = plain.operator()
                .post("/admin/erasures", "{\"buyerId\":\"nobody\"}")
                .expect(202);

        plain.advance(TO_THE_END);

        assertThat(plain.operator().get("/admin/erasures?status=DONE").text("items/0/erasureId"))
                .isEqualTo(erasure.text("erasureId"));
    }
}
