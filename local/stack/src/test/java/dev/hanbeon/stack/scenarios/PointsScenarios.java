package dev.hanbeon.stack.scenarios;

import static dev.hanbeon.stack.scenarios.Shop.PRICE;
import static dev.hanbeon.stack.scenarios.Shop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** P9 and the lots, from a grant to the month's books. It is one story, since each step is slow on an emulator. */
public abstract class PointsScenarios {
    private static final Duration SHORT_LIFE = Duration.ofHours(1);

    private World world;
    private Shop shop;

    /** With the wallet, and Order's side of it. */
    protected abstract World world();

    @Test
    void pointsAreTakenOnceComeBackOnceAndAddUpInTheMonth() {
        world = world();
        shop = new Shop(world);
        int deadLetters = world.deadLetters();
        Instant start = Instant.parse(wallet().text("createdAt"));
        Map<String, Long> before = rewardsInTheBooks(start);
        shop.reward(7_000);
        post(
                        "grants",
                        Map.of(
                                "points",
                                2_000,
                                "expiresAt",
                                start.plus(SHORT_LIFE).toString()))
                .expect(201);

        String orderId = holdAndPay();
        refuseTooFew();
        returnOneAndCancel(orderId);
        releaseUnpaid();
        expire();
        reverseASpend();

        Map<String, Long> moved = rewardsInTheBooks(start);
        before.forEach((figure, points) -> moved.merge(figure, -points, Long::sum));
        assertThat(moved)
                .isEqualTo(Map.of(
                        "granted", 9_000L,
                        "spent", 6_000L + 1_000 + 500,
                        "returned", 6_000L + 1_000 + 500,
                        "expired", 2_000L,
                        "owedAtEnd", 7_000L));
        assertThat(shop.operator.get("/admin/points-waits").expect(200).json().path("items"))
                .isEmpty();
        assertThat(world.deadLetters()).isEqualTo(deadLetters);
    }

    private String holdAndPay() {
        String orderId = order(3, 6_000);
        assertThat(shop.look(orderId).text("status")).isEqualTo("AWAITING_PAYMENT");
        assertWallet(3_000, 6_000);
        assertThat(lots()).as("the lot that expires went first").containsExactly(3_000L);

        shop.pay(orderId);
        assertThat(shop.chargesAtToss()).containsExactly(3 * PRICE - 6_000);
        assertThat(hold(orderId)).isEqualTo("SPENT");
        assertWallet(3_000, 0);
        return orderId;
    }

    private void refuseTooFew() {
        String orderId = order(1, 3_001);

        assertThat(shop.look(orderId).text("cancelReason")).isEqualTo("INSUFFICIENT_POINTS");
        assertThat(shop.available()).isEqualTo(STOCK - 3);
        assertWallet(3_000, 0);
    }

    private void returnOneAndCancel(String orderId) {
        shop.refund(orderId, "'items':[{'line':0,'quantity':1}],'restock':true").expect(202);
        world.settle();
        assertThat(shop.look(orderId).number("refundedPoints")).isEqualTo(2_000);
        assertThat(shop.refundsAtToss()).containsExactly(PRICE - 2_000);
        assertWallet(5_000, 0);

        shop.cancel(orderId).expect(200);
        shop.cancel(orderId).expect(200);
        world.settle();
        Reply order = shop.buyer.get("/v1/orders/" + orderId).expect(200);
        assertThat(order.number("refundedPoints")).isEqualTo(6_000);
        assertThat(order.text("refundStatus")).isEqualTo("DONE");
        assertThat(shop.refundsAtToss()).containsExactly(PRICE - 2_000, 2 * PRICE - 4_000);
        assertThat(lots()).as("each lot has its own points again").containsExactly(2_000L, 7_000L);
    }

    private void releaseUnpaid() {
        String orderId = order(1, 1_000);
        assertWallet(8_000, 1_000);

        shop.cancel(orderId).expect(200);
        world.settle();
        assertThat(hold(orderId)).isEqualTo("RELEASED");
        assertThat(shop.available()).isEqualTo(STOCK);
        assertWallet(9_000, 0);
    }

    private void expire() {
        world.skip(SHORT_LIFE);
        world.advance(Duration.ofMinutes(1));

        // A look at the wallet would post the expiry itself. The list shows only what the sweep has done.
        assertThat(shop.operator.get("/admin/wallets?buyerId=" + shop.buyerId).number("items/0/balance"))
                .isEqualTo(7_000);
        assertThat(shop.buyer.get("/v1/wallet/entries").text("items/0/type")).isEqualTo("EXPIRY");
    }

    private void reverseASpend() {
        String reversal =
                "entries/" + post("spends", Map.of("points", 500)).expect(201).number("sequence") + "/reversal";
        assertWallet(6_500, 0);

        post(reversal, Map.of()).expect(201);
        post(reversal, Map.of()).expect(409);
        assertWallet(7_000, 0);
    }

    /** Over two months, since the story may cross the end of one. */
    private Map<String, Long> rewardsInTheBooks(Instant start) {
        YearMonth first = YearMonth.from(start.atZone(ZoneId.of("Asia/Seoul")));
        Map<String, Long> figures = new HashMap<>();
        for (YearMonth month : List.of(first, first.plusMonths(1))) {
            Reply books = shop.operator.get("/admin/wallet/months/" + month).expect(200);
            for (String flow : List.of("granted", "spent", "returned", "expired")) {
                figures.merge(flow, books.number("rewarded/" + flow), Long::sum);
            }
            figures.put("owedAtEnd", books.number("rewarded/owedAtEnd"));
        }
        return figures;
    }

    private String order(int quantity, long points) {
        String orderId = shop.placeWithPoints(quantity, points);
        world.settle();
        return orderId;
    }

    private Reply post(String route, Map<String, ?> fields) {
        Map<String, Object> body = new HashMap<>(fields);
        body.putAll(Map.of("actor", "desk", "reason", "test"));
        return shop.operator.post("/admin/wallets/" + shop.buyerId + "/" + route, Shop.freshKey(), Json.write(body));
    }

    private void assertWallet(long balance, long held) {
        Reply wallet = wallet();
        assertThat(List.of(wallet.number("balance"), wallet.number("held")))
                .as("the balance, and what is held")
                .containsExactly(balance, held);
    }

    private Reply wallet() {
        return shop.buyer.get("/v1/wallet").expect(200);
    }

    private String hold(String orderId) {
        return shop.operator.get("/admin/wallet/holds/" + orderId).expect(200).text("status");
    }

    /** What is left of each, in the order of spending. */
    private List<Long> lots() {
        return shop.buyer
                .get("/v1/wallet/lots")
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .map(lot -> lot.required("points").asLong())
                .toList();
    }
}
