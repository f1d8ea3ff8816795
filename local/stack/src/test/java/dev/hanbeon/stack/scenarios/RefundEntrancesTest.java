package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.testing.TestStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Order, Inventory and Payment itself all notice one charge on a cancelled order, and each asks for its refund. */
class RefundEntrancesTest {
    private static final List<String> ENTRANCES =
            List.of("order.cancelled", "order.compensation.requested", "stock.compensation.requested");

    static Stream<Arguments> everyOrderAndSpacing() {
        List<Arguments> cases = new ArrayList<>();
        for (String first : ENTRANCES) {
            for (String second : ENTRANCES) {
                List<String> order = Stream.concat(Stream.of(first, second), ENTRANCES.stream())
                        .distinct()
                        .toList();
                if (!first.equals(second)) {
                    cases.add(Arguments.of(order, true));
                    cases.add(Arguments.of(order, false));
                }
            }
        }
        return cases.stream();
    }

    @ParameterizedTest
    @MethodSource("everyOrderAndSpacing")
    void theyGiveOneRefundAndEveryLedgerIsResolvedWithoutASweep(List<String> order, boolean refundRunsBetween) {
        TestStack stack = new TestStack(Services.CHECKOUT);
        Shop shop = new Shop(World.of(stack));
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.GOOD);
        Map<String, Bus.Entry> withheld = new HashMap<>();
        stack.use(new Faults() {
            @Override
            public List<Duration> message(Lambda consumer, Bus.Entry event) {
                boolean entrance = consumer.service().equals("payment") && ENTRANCES.contains(event.detailType());
                if (entrance) {
                    withheld.putIfAbsent(event.detailType(), event);
                }
                return entrance ? NEVER : ONCE;
            }
        });
        shop.cancel(orderId).expect(200);
        stack.settle();
        shop.confirm(attempt).expect(200);
        stack.settle();
        assertThat(withheld).containsOnlyKeys(ENTRANCES);
        assertThat(shop.refundsAtToss()).isEmpty();
        assertThat(openRows(shop)).containsExactly(1, 1, 0);

        stack.use(Faults.NONE);
        for (String entrance : Stream.concat(order.stream(), order.stream()).toList()) {
            stack.cloud().publish(withheld.get(entrance));
            if (refundRunsBetween) {
                stack.settle();
            }
        }
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(Shop.PRICE);
        assertThat(shop.payment(orderId).json().path("refunds")).hasSize(1);
        assertThat(openRows(shop)).containsExactly(0, 0, 0);
        assertThat(shop.feed()).containsOnlyOnce("ORDER_REFUNDED");
        Rest.assertReached(stack);
    }

    private static List<Integer> openRows(Shop shop) {
        return Stream.of("/admin/compensations?status=OPEN", "/admin/detections?status=OPEN", "/admin/refunds")
                .map(list ->
                        shop.operator.get(list).expect(200).json().path("items").size())
                .toList();
    }
}
