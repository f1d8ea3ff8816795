package dev.hanbeon.notification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderDelivered;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.contracts.events.OrderPaid;
import dev.hanbeon.contracts.events.OrderRefundAccountNeeded;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.OrderShipped;
import dev.hanbeon.contracts.events.PaymentDeclined;
import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ShippedItem;
import dev.hanbeon.notification.feed.Notification;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedTest {
    private static final String BUYER = "auth0|구매자 🙂";
    private static final String NAME = "제주 녹차 🍵 외 2건";
    private static final List<OrderLine> LINES =
            List.of(new OrderLine("tea", "녹차", 3, 10_000, 0, 30_000, false, null, null));

    private final ServiceHarness harness = new ServiceHarness(NotificationService.DECLARATION);
    private final Caller buyer = harness.buyer(BUYER);

    @Test
    void aFeedTellsAnOrdersStoryNewestFirst() {
        Instant start = harness.clock().instant();
        deliverASecondApart(paid("o", 3), cancelled("o", 4), refunded("o", 5, "full", 25_000));

        Reply feed = buyer.get("/v1/notifications").expect(200);

        assertThat(shown("type")).containsExactly("ORDER_REFUNDED", "ORDER_CANCELLED", "ORDER_PAID");
        assertThat(shown("amount")).containsExactly("25000", "30000", "30000");
        assertThat(shown("orderName")).containsExactly(NAME, NAME, NAME);
        assertThat(shown("orderId")).containsExactly("o", "o", "o");
        assertThat(shown("cancelReason")).containsExactly("BUYER");
        assertThat(shown("id")).hasSize(3).doesNotHaveDuplicates();
        assertThat(feed.text("items/2/time")).isEqualTo(start.toString());
    }

    @Test
    void pointsStandBesideWonAndARefundOfPointsAloneIsShown() {
        deliverASecondApart(
                new OrderPaid("o", 3, BUYER, null, NAME, LINES, List.of(), 25_000, 0, 0, null, 5_000L),
                inPoints("a", 0, 700),
                inPoints("b", 0, 0),
                inPoints("c", 900, 0));

        assertThat(shown("amount")).containsExactly("900", "0", "25000");
        assertThat(shown("pointsAmount")).containsExactly("700", "5000");
    }

    private static OrderRefunded inPoints(String refundId, long won, long points) {
        return new OrderRefunded(
                "o",
                3,
                BUYER,
                null,
                NAME,
                LINES,
                List.of(),
                25_000,
                0,
                0,
                refundId,
                RefundOrigin.OPERATOR,
                won,
                0,
                List.of(),
                null,
                5_000L,
                points);
    }

    @Test
    void eachRequestForARefundAccountIsShownOnce() {
        Event first = new OrderRefundAccountNeeded("o", 4, BUYER, null, NAME, 30_000, 1, 5_000, null, null, null);
        Event second =
                new OrderRefundAccountNeeded("o", 4, BUYER, null, NAME, 30_000, 2, 5_000, "INVALID_BANK", null, null);

        deliverASecondApart(first, second, first);

        assertThat(shown("type")).containsExactly("REFUND_ACCOUNT_NEEDED", "REFUND_ACCOUNT_NEEDED");
        assertThat(shown("amount")).containsOnly("5000");
        assertThat(shown("providerCode")).containsExactly("INVALID_BANK");
    }

    @Test
    void eachLateDeclineIsShownOnceUnlessTheOrderIsPaidByThen() {
        PaymentDeclined first = new PaymentDeclined("o", BUYER, NAME, 30_000, 1, "INVALID_STOPPED_CARD");
        PaymentDeclined second = new PaymentDeclined("o", BUYER, NAME, 30_000, 2, "FDS_ERROR");

        deliverASecondApart(first, first, paid("o", 3), second);

        assertThat(shown("type")).containsExactly("ORDER_PAID", "PAYMENT_DECLINED");
        assertThat(shown("providerCode")).containsExactly("INVALID_STOPPED_CARD");
    }

    @Test
    void aDepositIsAskedForOnceAndAgainAfterAReversalButNeverForAnOrderThatHasEnded() {
        Instant dueAt = harness.clock().instant().plusSeconds(3600);
        PaymentDepositRequested first = new PaymentDepositRequested("o", BUYER, NAME, 30_000, 1, 0, dueAt, false);
        PaymentDepositRequested second = new PaymentDepositRequested("o", BUYER, NAME, 30_000, 1, 1, dueAt, false);
        PaymentDepositRequested late = new PaymentDepositRequested("o", BUYER, NAME, 30_000, 2, 0, dueAt, false);

        deliverASecondApart(first, first, second, cancelled("o", 3), late);

        assertThat(shown("type")).containsExactly("ORDER_CANCELLED", "DEPOSIT_REQUESTED", "DEPOSIT_REQUESTED");
        assertThat(shown("dueAt")).containsOnly(dueAt.toString());
    }

    @Test
    void aDepositThatIsReversedAfterItCountedIsAskedForAgainUnlessTheOrderIsCancelled() {
        Instant dueAt = harness.clock().instant().plusSeconds(3600);

        deliverASecondApart(
                paid("o", 2),
                new PaymentDepositRequested("o", BUYER, NAME, 30_000, 1, 0, dueAt, false),
                new PaymentDepositRequested("o", BUYER, NAME, 30_000, 1, 1, dueAt, true),
                cancelled("o", 3),
                new PaymentDepositRequested("o", BUYER, NAME, 30_000, 1, 2, dueAt, true));

        assertThat(shown("type")).containsExactly("ORDER_CANCELLED", "DEPOSIT_REQUESTED", "ORDER_PAID");
    }

    /** A number is the event's {@code orderVersion}. A refund's id is its letter. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # delivered                     | shown, newest first
            paid3 paid3                     | PAID
            paid3 paid6                     | PAID
            paid6 paid3                     | PAID
            cancelled4 cancelled7           | CANCELLED
            cancelled7 cancelled4           | CANCELLED
            cancelled4 paid3                | CANCELLED
            paid5 cancelled4                | PAID
            cancelled4 paid5 paid5          | PAID CANCELLED
            cancelled7 cancelled4 paid3     | CANCELLED
            paid3 cancelled4 paid3          | CANCELLED PAID
            a5 a8                           | REFUNDED
            a8 b5                           | REFUNDED REFUNDED
            cancelled7 a5                   | REFUNDED CANCELLED
            a5 cancelled4                   | CANCELLED REFUNDED
            a5 paid3                        | PAID REFUNDED
            """)
    void eachThingAppearsOnceAndAStaleStatusNever(String delivered, String expected) {
        Pattern.compile("([a-z]+)(\\d)").matcher(delivered).results().forEach(word -> {
            int version = Integer.parseInt(word.group(2));
            deliverASecondApart(
                    switch (word.group(1)) {
                        case "paid" -> paid("o", version);
                        case "cancelled" -> cancelled("o", version);
                        default -> refunded("o", version, word.group(1), 1000);
                    });
        });

        assertThat(String.join(" ", shown("type")).replace("ORDER_", "")).isEqualTo(expected);
    }

    @Test
    void aRepeatWritesNothing() {
        deliverASecondApart(paid("o", 3), cancelled("o", 4), refunded("o", 5, "full", 1000));
        List<Row> before = harness.rows();

        deliverASecondApart(paid("o", 3), cancelled("o", 6), refunded("o", 7, "full", 1000));

        assertThat(harness.rows()).isEqualTo(before);
    }

    @Test
    void twoOrdersMayEachHaveTheRefundFull() {
        deliverASecondApart(refunded("a", 5, "full", 1000), refunded("b", 5, "full", 1000));

        assertThat(shown("orderId")).containsExactly("b", "a");
    }

    @Test
    void aRefundOfNothingIsNotShown() {
        harness.deliver(refunded("o", 5, "full", 0));

        assertThat(shown("id")).isEmpty();
    }

    @Test
    void aLostCommitReplyOrAConcurrentRepeatAddsNothing() {
        harness.store().loseNextReply();
        deliverASecondApart(paid("a", 3));
        harness.store().beforeNextCommit(() -> harness.deliver(paid("b", 4)));
        deliverASecondApart(paid("b", 3));

        assertThat(shown("orderId")).containsExactly("b", "a");
    }

    @Test
    void aPaymentThatLosesTheRaceToItsCancellationIsStale() {
        harness.store().beforeNextCommit(() -> harness.deliver(cancelled("o", 4)));

        harness.deliver(paid("o", 3));

        assertThat(shown("type")).containsExactly("ORDER_CANCELLED");
    }

    @Test
    void aPaymentThatReadsOnlyHalfOfItsCancellationsCommitIsStale() {
        harness.deliver(cancelled("o", 4));
        harness.store().delete(Notification.keyOf("o", Notification.Type.ORDER_CANCELLED, null));

        harness.deliver(paid("o", 3));

        assertThat(shown("type")).isEmpty();
    }

    @Test
    void aCancellationThatLosesTheRaceToItsPaymentIsShownAboveIt() {
        harness.store().beforeNextCommit(() -> harness.deliver(paid("o", 3)));
        harness.deliver(cancelled("o", 4));

        assertThat(shown("type")).containsExactly("ORDER_CANCELLED", "ORDER_PAID");
    }

    @Test
    void aSlowClockNeverPutsACancellationBelowItsPayment() {
        harness.deliver(paid("o", 3));
        harness.clock().advance(Duration.ofSeconds(-1));

        harness.deliver(cancelled("o", 4));
        harness.deliver(refunded("o", 5, "full", 1000));

        assertThat(shown("type")).containsExactly("ORDER_REFUNDED", "ORDER_CANCELLED", "ORDER_PAID");
    }

    @Test
    void pagesMissAndRepeatNothingWhileTheFeedGrows() {
        deliverASecondApart(paid("a", 3), paid("b", 3), paid("c", 3));

        Reply first = buyer.get("/v1/notifications?limit=2").expect(200);
        harness.deliver(paid("d", 3));
        Reply second = buyer.get("/v1/notifications?limit=2&cursor=" + first.text("next"))
                .expect(200);

        assertThat(first.json().findValuesAsText("orderId")).containsExactly("c", "b");
        assertThat(second.json().findValuesAsText("orderId")).containsExactly("a");
        assertThat(second.json().has("next")).isFalse();
    }

    @Test
    void onlyTheBuyerAndTheShopSeeAFeed() {
        deliverASecondApart(paid("a", 3), paid("b", 3));
        String cursor = buyer.get("/v1/notifications?limit=1").text("next");
        String twin = "/admin/buyers/" + URLEncoder.encode(BUYER, UTF_8).replace("+", "%20") + "/notifications";

        assertThat(harness.operator().get(twin)).isEqualTo(buyer.get("/v1/notifications"));
        assertThat(harness.buyer("other")
                        .get("/v1/notifications?cursor=" + cursor)
                        .expect(400)
                        .text("field"))
                .isEqualTo("cursor");
        assertThat(harness.buyer("other").get("/v1/notifications").json().get("items"))
                .isEmpty();
    }

    @Test
    void theShopNamesAnyBuyerInTheQuery() {
        String buyerId = "a/b?c#d%41+";
        harness.deliver(
                new OrderPaid("o", 3, buyerId, null, NAME, LINES, List.of(), 30_000, 0, 0, null, null), paid("a", 3));

        Reply feed = harness.operator().get("/admin/notifications?buyerId=" + URLEncoder.encode(buyerId, UTF_8));

        assertThat(feed.json().findValuesAsText("orderId")).containsExactly("o");
        assertThat(harness.operator().get("/admin/notifications").expect(400).text("field"))
                .isEqualTo("buyerId");
    }

    @ParameterizedTest
    @CsvSource({"limit, 0", "limit, 101", "limit, 1.5", "cursor, !", "buyerId, other"})
    void aBadParameterIsRefusedByItsName(String name, String value) {
        Reply refusal = buyer.get("/v1/notifications?" + name + "=" + value).expect(ErrorCode.INVALID_REQUEST);

        assertThat(refusal.text("field")).isEqualTo(name);
    }

    @Test
    void theLongestBuyerIdHasAFeedAndALongerOneIsRefused() {
        String longest = "🙂".repeat(255);
        harness.deliver(new OrderPaid("o", 3, longest, null, NAME, LINES, List.of(), 30_000, 0, 0, null, null));

        assertThat(harness.buyer(longest).get("/v1/notifications").text("items/0/orderId"))
                .isEqualTo("o");
        Reply refusal = harness.operator().get("/admin/buyers/" + "x".repeat(256) + "/notifications");
        assertThat(refusal.expect(ErrorCode.INVALID_REQUEST).text("field")).isEqualTo("buyerId");
    }

    @Test
    void eachParcelIsShownOnceWithItsLatestNumberAndBelowTheDelivery() {
        Event delivered = new OrderDelivered("o", 3, BUYER, null, NAME, 30_000, Instant.EPOCH, null, null);

        deliverASecondApart(
                shipped("s1", 1, "typo"),
                shipped("s1", 2, "001"),
                shipped("s1", 1, "typo"),
                delivered,
                shipped("s2", 1, "002"),
                delivered);

        assertThat(shown("type")).containsExactly("ORDER_DELIVERED", "ORDER_SHIPPED", "ORDER_SHIPPED");
        assertThat(shown("trackingNumber")).containsExactly("002", "001");
    }

    private static Event shipped(String shipmentId, int revision, String number) {
        return new OrderShipped(
                "o",
                3,
                BUYER,
                null,
                NAME,
                30_000,
                shipmentId,
                revision,
                List.of(new ShippedItem(0, "tea", 1)),
                "우체국",
                number,
                Instant.EPOCH,
                false,
                null,
                null);
    }

    private void deliverASecondApart(Event... events) {
        for (Event event : events) {
            harness.deliver(event);
            harness.clock().advance(Duration.ofSeconds(1));
        }
    }

    private List<String> shown(String field) {
        return buyer.get("/v1/notifications").expect(200).json().findValuesAsText(field);
    }

    private static Event paid(String orderId, long version) {
        return new OrderPaid(orderId, version, BUYER, null, NAME, LINES, List.of(), 30_000, 0, 0, null, null);
    }

    private static Event cancelled(String orderId, long version) {
        return new OrderCancelled(
                orderId,
                version,
                BUYER,
                null,
                NAME,
                LINES,
                List.of(),
                30_000,
                0,
                0,
                CancelReason.BUYER,
                true,
                List.of(),
                30_000L,
                null,
                null,
                null,
                null);
    }

    private static Event refunded(String orderId, long version, String refundId, long amount) {
        return new OrderRefunded(
                orderId,
                version,
                BUYER,
                null,
                NAME,
                LINES,
                List.of(),
                30_000,
                0,
                0,
                refundId,
                RefundOrigin.ORDER,
                amount,
                0,
                List.of(),
                null,
                null,
                null);
    }
}
