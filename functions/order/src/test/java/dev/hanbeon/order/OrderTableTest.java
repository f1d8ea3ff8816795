package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static dev.hanbeon.order.Shop.refundFailed;
import static dev.hanbeon.order.Shop.refunded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentDisputed;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockHoldExpired;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.events.StockRestocked;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every status of an order against everything that can happen to it. */
class OrderTableTest {
    /** What happens | in these statuses | the status after it (= stays, 409 is refused) | the events that it causes. */
    private static final String TABLE = """
            stock.reserved     | PENDING                                  | AWAITING_PAYMENT         | payable
            stock.reserved     | others                                   | =                        |
            stock.rejected     | PENDING                                  | CANCELLED OUT_OF_STOCK   | cancelled
            stock.rejected     | others                                   | =                        |
            stock.released     | others                                   | =                        |
            stock.restocked    | others                                   | =                        |
            stock.hold.expired | PENDING AWAITING_PAYMENT                 | =                        |
            stock.hold.expired | PAID PREPARING SHIPPED DELIVERED         | =                        | paid
            stock.hold.expired | CANCELLED                                | =                        | cancelled
            payment.completed  | AWAITING_PAYMENT                         | PAID                     | paid
            payment.completed  | CANCELLED                                | =                        | cancelled compensation.requested
            payment.completed  | others                                   | =                        |
            payment declined   | PENDING AWAITING_PAYMENT                 | CANCELLED PAYMENT_FAILED | cancelled
            payment declined   | others                                   | =                        |
            payment expired    | PENDING AWAITING_PAYMENT                 | CANCELLED EXPIRED        | cancelled
            payment expired    | others                                   | =                        |
            payment closed     | PENDING AWAITING_PAYMENT                 | CANCELLED EXPIRED        | cancelled
            payment closed     | others                                   | =                        |
            all refunded       | PENDING AWAITING_PAYMENT PAID PREPARING  | CANCELLED REFUNDED       | cancelled refunded
            all refunded       | SHIPPED DELIVERED                        | =                        | refunded
            all refunded       | CANCELLED                                | =                        | cancelled refunded
            part refunded      | CANCELLED                                | =                        | cancelled refunded compensation.requested
            part refunded      | others                                   | =                        | refunded
            orphan refunded    | others                                   | =                        | refunded
            refund failed      | CANCELLED                                | =                        | cancelled
            refund failed      | others                                   | =                        |
            payment.disputed   | others                                   | =                        | dispute.noted
            five minutes       | PENDING                                  | CANCELLED EXPIRED        | cancelled
            five minutes       | AWAITING_PAYMENT                         | =                        | expiry.requested
            five minutes       | CANCELLED                                | =                        | cancelled
            five minutes       | others                                   | =                        |
            buyer cancels      | PENDING AWAITING_PAYMENT                 | CANCELLED BUYER          | cancelled
            buyer cancels      | PAID                                     | CANCELLED BUYER          | cancelled compensation.requested
            buyer cancels      | PREPARING SHIPPED DELIVERED              | 409                      |
            buyer cancels      | CANCELLED                                | =                        |
            operator cancels   | PENDING AWAITING_PAYMENT                 | CANCELLED OPERATOR       | cancelled
            operator cancels   | PAID PREPARING                           | CANCELLED OPERATOR       | cancelled compensation.requested
            operator cancels   | SHIPPED DELIVERED                        | 409                      |
            operator cancels   | CANCELLED                                | =                        |
            operator refunds   | PAID PREPARING SHIPPED DELIVERED         | =                        | refund.requested
            operator refunds   | others                                   | 409                      |
            prepare            | PAID                                     | PREPARING                |
            prepare            | PREPARING SHIPPED DELIVERED              | =                        |
            prepare            | others                                   | 409                      |
            ship               | PREPARING                                | SHIPPED                  | deduction.requested shipped
            ship               | SHIPPED DELIVERED                        | =                        |
            ship               | others                                   | 409                      |
            deliver            | SHIPPED                                  | DELIVERED                | delivered
            deliver            | DELIVERED                                | =                        |
            deliver            | others                                   | 409                      |
            """;

    private final Shop shop = new Shop();

    static Stream<Arguments> cells() {
        List<List<String>> rows = TABLE.lines()
                .map(line -> Stream.of(line.split("\\|", -1)).map(String::strip).toList())
                .toList();
        return rows.stream()
                .map(row -> row.get(0))
                .distinct()
                .flatMap(input -> Stream.of(Order.Status.values()).map(status -> {
                    List<String> cell = rows.stream()
                            .filter(row -> row.get(0).equals(input))
                            .filter(row -> row.get(1).equals("others")
                                    || List.of(row.get(1).split(" ")).contains(status.name()))
                            .findFirst()
                            .orElseThrow();
                    return Arguments.of(input, status, cell.get(2), cell.get(3));
                }));
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("cells")
    void everyStatusMeetsEveryInputAndARepeatChangesNothing(
            String input, Order.Status status, String after, String events) {
        String id = shop.orderIn(status);
        String before = state(id);
        if (input.equals("five minutes")) {
            shop.harness.clock().advance(Duration.ofMinutes(5));
        }

        int answer = send(input, id);

        assertThat(answer).isEqualTo(after.equals("409") ? 409 : 200);
        assertThat(state(id)).isEqualTo(after.equals("=") || after.equals("409") ? before : after);
        assertThat(String.join(" ", shop.events())).isEqualTo(events);

        List<Row> rows = shop.harness.rows();
        assertThat(send(input, id)).isEqualTo(answer);
        assertThat(shop.harness.rows()).isEqualTo(rows);
    }

    @Test
    void noEventForAnUnknownOrderLeavesATrace() {
        List<Row> before = shop.harness.rows();
        eventsFor("unknown").values().forEach(shop.harness::deliver);
        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.events()).isEmpty();
    }

    private String state(String id) {
        Reply order = shop.seenByOperator(id);
        return (order.text("status") + " " + order.text("cancelReason")).strip();
    }

    private int send(String input, String id) {
        return switch (input) {
            case "buyer cancels" -> shop.cancel(id).status();
            case "operator cancels" ->
                shop.act(id, "cancel", "{'actor':'desk'}").status();
            case "operator refunds" -> {
                int status = shop.operator
                        .post(
                                "/admin/orders/" + id + "/refunds",
                                "same",
                                Shop.json("{'amount':3000,'actor':'desk','reason':'late'}"))
                        .status();
                yield status == 202 ? 200 : status;
            }
            case "prepare", "ship", "deliver" -> shop.act(id, input, "").status();
            case "five minutes" -> {
                shop.harness.sweep();
                yield 200;
            }
            default -> {
                shop.harness.deliver(eventsFor(id).get(input));
                yield 200;
            }
        };
    }

    private static Map<String, Event> eventsFor(String id) {
        Map<String, Event> events = new LinkedHashMap<>();
        events.put("stock.reserved", new StockReserved(id));
        events.put("stock.rejected", new StockRejected(id, List.of("TEA")));
        events.put("stock.released", new StockReleased(id));
        events.put("stock.restocked", new StockRestocked(id, "unknown"));
        events.put("stock.hold.expired", new StockHoldExpired(id));
        events.put("payment.completed", new PaymentCompleted(id, PRICE));
        events.put("payment declined", new PaymentFailed(id, PaymentFailed.Reason.DECLINED));
        events.put("payment expired", new PaymentFailed(id, PaymentFailed.Reason.EXPIRED));
        events.put("payment closed", new PaymentFailed(id, PaymentFailed.Reason.CLOSED));
        events.put("all refunded", refunded(id));
        events.put("part refunded", refunded(id, "part", RefundOrigin.CONSOLE, 3000, 7000));
        events.put("orphan refunded", refunded(id, "orphan-1", RefundOrigin.ORPHAN, PRICE, 0));
        events.put("refund failed", refundFailed(id, "full", RefundOrigin.ORDER));
        events.put("payment.disputed", new PaymentDisputed(id, 1, PRICE));
        return events;
    }
}
