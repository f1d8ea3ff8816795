package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.order.api.MerchantReference;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MerchantOrderIdTest {
    private static final String ITEMS = "'items':[{'sku':'TEA','quantity':1,'name':'차','unitPrice':10000}]";

    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    @Test
    void aRetryUnderANewKeyLearnsOfTheFirstOrderInEveryLiveStatus() {
        String first = place("주문-1").expect(201).text("orderId");
        List<Runnable> steps = List.of(
                () -> shop.product("TEA", "{'name':'차','price':1,'onSale':false}"),
                () -> harness.deliver(new StockReserved(first)),
                () -> harness.deliver(new PaymentCompleted(first, Shop.PRICE)),
                () -> shop.act(first, "prepare", "").expect(200),
                () -> shop.act(first, "ship", "").expect(200),
                () -> shop.act(first, "deliver", "").expect(200));

        for (Runnable step : steps) {
            step.run();
            assertHeldBy(first, "주문-1");
        }
        assertThat(harness.all(Order.TYPE)).hasSize(1);
    }

    @Test
    void theLongestNumberMayBeAllHangul() {
        String number = "값".repeat(255);

        assertHeldBy(place(number).expect(201).text("orderId"), number);
    }

    @Test
    void everyKindOfCancellationFreesTheNumber() {
        List<Consumer<String>> cancellations = List.of(
                id -> shop.cancel(id).expect(200),
                id -> shop.act(id, "cancel", "{'actor':'desk'}").expect(200),
                id -> harness.deliver(new StockRejected(id, List.of("TEA"))),
                id -> Stream.<Event>of(new StockReserved(id), new PaymentFailed(id, PaymentFailed.Reason.DECLINED))
                        .forEach(harness::deliver),
                id -> harness.pass(Duration.ofMinutes(6)),
                id -> Stream.<Event>of(new StockReserved(id), new PaymentCompleted(id, Shop.PRICE), Shop.refunded(id))
                        .forEach(harness::deliver));
        List<String> ids = new ArrayList<>();

        for (Consumer<String> cancellation : cancellations) {
            String id = place("A").expect(201).text("orderId");
            assertHeldBy(id, "A");
            cancellation.accept(id);
            ids.add(id);
        }
        ids.add(place("A").expect(201).text("orderId"));

        assertThat(listed("A")).isEqualTo(ids);
    }

    @Test
    void ofTwoThatRaceForANewOrAFreedNumberOneGetsIt() {
        for (int round = 0; round < 2; round++) {
            List<Reply> rival = new ArrayList<>();
            harness.store().beforeNextCommit(() -> rival.add(place("A")));

            Reply loser = place("A").expect(ErrorCode.MERCHANT_ORDER_EXISTS);

            assertThat(loser.text("orderId")).isEqualTo(rival.get(0).expect(201).text("orderId"));
            shop.cancel(loser.text("orderId")).expect(200);
        }
        assertThat(harness.all(Order.TYPE)).hasSize(2);
    }

    @Test
    void anOrderWhoseCommitReplyIsLostIsNotRefusedByItself() {
        harness.store().loseNextReply();

        assertThat(listed("A")).isEmpty();
        assertThat(List.of(place("A").expect(201).text("orderId"))).isEqualTo(listed("A"));
    }

    @Test
    void ordersThatAlreadyShareANumberHoldItUntilTheLastIsCancelled() {
        String older = storedWithoutATurn("A");
        String newer = storedWithoutATurn("A");

        assertHeldBy(older, "A");
        shop.cancel(older).expect(200);
        assertHeldBy(newer, "A");
        shop.cancel(newer).expect(200);

        String next = place("A").expect(201).text("orderId");
        assertThat(listed("A")).containsExactly(older, newer, next);
    }

    private String storedWithoutATurn(String number) {
        String id = shop.priced("{'buyerId':'buyer'," + ITEMS + "}").text("orderId");
        harness.seed(new MerchantReference(number, id, harness.clock().instant(), null));
        harness.clock().advance(Duration.ofSeconds(1));
        return id;
    }

    private void assertHeldBy(String orderId, String number) {
        assertThat(place(number).expect(ErrorCode.MERCHANT_ORDER_EXISTS).text("orderId"))
                .isEqualTo(orderId);
    }

    private List<String> listed(String number) {
        return shop.operator
                .get("/admin/orders?merchantOrderId=" + number)
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .map(order -> order.path("orderId").asText())
                .toList();
    }

    private Reply place(String number) {
        return shop.priced("{'buyerId':'buyer','merchantOrderId':'" + number + "'," + ITEMS + "}");
    }
}
