package dev.hanbeon.order;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.contracts.events.PointsAnswered.Status;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;

/** A {@link Shop} whose deployment has a wallet, which the test plays too. */
final class PointsShop {
    final Shop shop = new Shop();
    final ServiceHarness harness = shop.harness;

    PointsShop() {
        harness.redrive().deploy("wallet/on-order-points-requested");
    }

    /** An order of two teas, which cost 20,000 won. */
    String place(long points) {
        return shop.order("buyer", "{'items':[{'sku':'TEA','quantity':2}],'points':" + points + "}")
                .expect(201)
                .text("orderId");
    }

    /** Takes a new order to {@code PAID} with its points spent. The events so far are dropped. */
    String pay(String id) {
        harness.deliver(new StockReserved(id));
        answer(id, Status.HELD, 0);
        long amount = shop.seenByOperator(id).number("amount");
        if (amount > 0) {
            harness.deliver(new PaymentCompleted(id, amount));
        }
        answer(id, Status.SPENT, 0);
        harness.takeEvents();
        return id;
    }

    void answer(String id, Status status, long returned) {
        harness.deliver(new PointsAnswered(id, status, returned));
    }

    /** What the wallet has been told since events were last taken, such as {@code SPEND 500}. */
    List<String> words() {
        return events(OrderPointsRequested.class).stream()
                .map(word -> word.step() + " " + word.returned())
                .toList();
    }

    <E extends Event> List<E> events(Class<E> type) {
        return harness.takeEvents().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    Reply waits() {
        return shop.operator.get("/admin/points-waits").expect(200);
    }
}
