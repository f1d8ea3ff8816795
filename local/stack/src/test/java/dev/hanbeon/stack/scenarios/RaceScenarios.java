package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Real threads against a running stack. The same races run on every back end that has threads. */
public abstract class RaceScenarios {
    protected abstract World world();

    @Test
    void twoHundredBuyersForFiftyUnitsGetExactlyFiftyReservations() throws Exception {
        Shop shop = new Shop(world(), 50);
        List<Caller> buyers = IntStream.range(0, 200)
                .mapToObj(i -> world().buyer("rush-" + i))
                .toList();

        List<Reply> orders = together(
                200,
                i -> buyers.get(i)
                        .post("/v1/orders", Shop.freshKey(), shop.orderBody(1, false))
                        .expect(201));
        world().advance(Duration.ofSeconds(30));

        Map<String, Long> endings = orders.stream()
                .map(order -> shop.look(order.text("orderId")))
                .collect(Collectors.groupingBy(
                        order -> order.text("status") + order.text("cancelReason"), Collectors.counting()));
        assertThat(endings).isEqualTo(Map.of("AWAITING_PAYMENT", 50L, "CANCELLEDOUT_OF_STOCK", 150L));
        assertThat(shop.available()).isZero();
        assertThat(world().deadLetters()).isZero();
    }

    @Test
    void aDropSellsOutToSeveralBuyersAndACancelledUnitIsOnSaleAgain() throws Exception {
        Shop shop = new Shop(world(), 2);
        String product = "{\"name\":\"Tea\",\"price\":12000,\"drop\":true,\"maxPerBuyer\":1}";
        shop.operator.put("/admin/products/" + shop.sku, product).expect(200);
        Function<Caller, Reply> order = buyer -> buyer.post("/v1/orders", Shop.freshKey(), shop.orderBody(1, false));
        Caller latecomer = world().buyer("late-" + shop.buyerId);

        List<Reply> tabs = together(3, i -> order.apply(shop.buyer));
        order.apply(world().buyer("second-" + shop.buyerId)).expect(201);
        world().settle();

        assertThat(tabs)
                .extracting(tab -> tab.text("code"))
                .containsExactlyInAnyOrder("", "BUYER_LIMIT", "BUYER_LIMIT");
        order.apply(latecomer).expect(ErrorCode.SOLD_OUT);
        tabs.stream()
                .filter(tab -> tab.status() == 201)
                .forEach(won -> shop.cancel(won.text("orderId")).expect(200));
        world().settle();
        assertThat(latecomer.get("/v1/products/" + shop.sku).text("buyable")).isEqualTo("true");
        assertThat(world().deadLetters()).isZero();
    }

    @Test
    void concurrentRepeatsOfOneKeyAllGetTheSameOrder() throws Exception {
        Shop shop = new Shop(world());

        List<Reply> replies = together(
                20,
                i -> shop.buyer
                        .post("/v1/orders", "one-key", shop.orderBody(1, true))
                        .expect(201));
        world().settle();

        assertThat(replies.stream().map(Reply::json).distinct()).hasSize(1);
        assertThat(shop.available()).isEqualTo(Shop.STOCK - 1);
    }

    @Test
    void oneOfManyOrdersWinsACouponsLastUse() throws Exception {
        Shop shop = new Shop(world());
        List<Caller> buyers = IntStream.range(0, 10)
                .mapToObj(i -> world().buyer("coupon-" + i))
                .toList();

        List<Reply> replies =
                together(10, i -> buyers.get(i).post("/v1/orders", Shop.freshKey(), shop.orderBody(1, true)));

        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
        assertThat(replies).filteredOn(reply -> reply.status() / 100 == 4).hasSize(9);
    }

    @Test
    void tabsThatConfirmAtOnceChargeOnce() throws Exception {
        Shop shop = new Shop(world());
        String orderId = shop.order(1, false);
        List<Shop.Authenticated> tabs = IntStream.range(0, 4)
                .mapToObj(i -> shop.authenticate(orderId, Card.GOOD))
                .toList();

        List<Reply> replies = together(12, i -> shop.confirm(tabs.get(i % 4)));
        world().settle();

        assertThat(replies).extracting(Reply::status).contains(200).isSubsetOf(200, 409);
        assertThat(shop.chargesAtToss()).containsExactly(Shop.PRICE);
        assertThat(shop.look(orderId).text("status")).isEqualTo("PAID");
    }

    static List<Reply> together(int callers, IntFunction<Reply> call) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(callers);
        CyclicBarrier start = new CyclicBarrier(callers);
        try {
            List<Reply> replies = new ArrayList<>();
            List<Callable<Reply>> calls = IntStream.range(0, callers)
                    .<Callable<Reply>>mapToObj(i -> () -> {
                        start.await();
                        return call.apply(i);
                    })
                    .toList();
            for (Future<Reply> reply : threads.invokeAll(calls)) {
                replies.add(reply.get());
            }
            return replies;
        } finally {
            threads.shutdownNow();
        }
    }
}
