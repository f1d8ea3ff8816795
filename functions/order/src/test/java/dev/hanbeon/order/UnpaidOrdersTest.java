package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.UnpaidOrders;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnpaidOrdersTest {
    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    private Reply order() {
        harness.clock().advance(Duration.ofMillis(1));
        return shop.order("buyer", Shop.cart());
    }

    private List<String> place(int orders) {
        return IntStream.range(0, orders)
                .mapToObj(i -> order().expect(201).text("orderId"))
                .toList();
    }

    private void allow(int orders) {
        harness.use(Settings.DEFAULTS.with("maxUnpaidOrders", Integer.toString(orders)));
    }

    @Test
    void aBuyerMayHaveTwentyAndGetsAPlaceBackByPayingOrCancelling() {
        List<String> orders = place(20);

        assertThat(order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS).number("maxUnpaidOrders"))
                .isEqualTo(20);
        shop.order("another", Shop.cart()).expect(201);
        harness.deliver(new StockReserved(orders.get(0)));
        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
        harness.deliver(new PaymentCompleted(orders.get(0), Shop.PRICE));
        shop.cancel(orders.get(1)).expect(200);
        place(2);
        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    @Test
    void anOrdinaryBuyerCostsNoRowNorDoesOneWhoPaysForEachOrder() {
        IntStream.range(0, 10).forEach(i -> shop.order("browser", Shop.cart()).expect(201));
        allow(2);
        IntStream.range(0, 4).forEach(i -> shop.orderIn(Order.Status.PAID));

        assertThat(harness.all(UnpaidOrders.TYPE)).isEmpty();
    }

    @Test
    void ofTwoOrdersThatRaceForTheLastPlaceOneGetsIt() {
        allow(4);
        place(3);
        harness.store().beforeNextCommit(() -> place(1));

        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    @Test
    void aBurstForADropCannotPassTheBoundThoughItsFirstOrderSawAnEmptyList() {
        allow(4);
        shop.product("TEA", "{'name':'Tea','price':9000,'drop':true}");
        harness.store().beforeNextCommit(() -> place(4));

        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    /** DynamoDB applies a transaction row by row, so the buyer's row can name an order that cannot be read yet. */
    @Test
    void aRivalsOrderThatIsOnlyHalfVisibleCounts() {
        allow(1);
        shop.product("TEA", "{'name':'Tea','price':9000,'drop':true}");
        // A shop's first order also makes the secret of its ids.
        shop.order("another", Shop.cart()).expect(201);
        List<Write> late = new ArrayList<>();
        harness.store().onNextCommit((writes, store) -> {
            writes.stream().filter(write -> !isOfUnpaidOrders(write)).forEach(late::add);
            return store.commit(
                    writes.stream().filter(UnpaidOrdersTest::isOfUnpaidOrders).toList());
        });
        place(1);
        harness.store().beforeNextCommit(() -> harness.store().commit(late));

        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    private static boolean isOfUnpaidOrders(Write write) {
        return write.key().pk().startsWith("unpaid-orders#");
    }

    @Test
    void cancelledOrdersDoNotPushAnUnpaidOneOutOfSight() {
        allow(2);
        place(1);
        IntStream.range(0, 30).forEach(i -> shop.cancel(place(1).get(0)).expect(200));

        place(1);

        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    @Test
    void theShopsOwnOrdersAreNeitherCountedNorBounded() {
        allow(1);
        String priced = "{'buyerId':'buyer','items':[{'sku':'TEA','name':'Tea','unitPrice':500,'quantity':1}]}";
        shop.priced(priced).expect(201);
        place(1);

        shop.priced(priced).expect(201);
        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    @Test
    void anOrderCountsForAsLongAsItCanWaitForADeposit() {
        harness.use(Settings.DEFAULTS.with("maxUnpaidOrders", "1").with("depositHours", "72"));
        place(1);

        harness.clock().advance(Duration.ofHours(73));

        order().expect(ErrorCode.TOO_MANY_UNPAID_ORDERS);
    }

    @Test
    void zeroAllowsAnyNumber() {
        allow(0);

        assertThat(place(21)).doesNotHaveDuplicates();
    }
}
