package dev.hanbeon.backoffice.console;

import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.testkit.InterceptedStore;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The console in front of services that move only when a test moves them, and some trouble to put them in. */
final class Office implements AutoCloseable {
    final Desk desk;
    final TestStack stack;
    final Shop shop;
    final Visitor visitor;

    /** The method and target of each call that the console has made. */
    final List<String> calls = new CopyOnWriteArrayList<>();

    volatile Predicate<String> refused = call -> false;

    Office() {
        this(new Desk());
    }

    Office(Desk desk) {
        this.desk = desk;
        stack = desk.stack;
        shop = desk.shop;
        desk.refused = call -> calls.add(call) && refused.test(call);
        visitor = new Visitor(new Console(HanbeonClient.local(desk.url()), stack.clock(), null));
    }

    String paidOrder(int quantity) {
        String orderId = shop.order(quantity, false);
        shop.pay(orderId);
        return orderId;
    }

    String orderWithFailedRefund() {
        String orderId = shop.order(1, false);
        stack.toss().refuseCancels(shop.pay(orderId).paymentKey(), "NOT_CANCELABLE_PAYMENT");
        shop.cancel(orderId).expect(200);
        stack.settle();
        return orderId;
    }

    /** Of ₩5,000, by amount. Toss goes on refusing until {@code allowCancels}. */
    String orderWithFailedPartialRefund() {
        String orderId = shop.order(1, false);
        stack.toss().refuseCancels(shop.pay(orderId).paymentKey(), "NOT_CANCELABLE_PAYMENT");
        shop.refund(orderId, "'amount':5000").expect(202);
        stack.settle();
        return orderId;
    }

    /** Closes the order's open charge or refund on evidence that Toss will not bear out. */
    void closeAsMoved(String orderId) {
        order(orderId)
                .press("Close by hand")
                .sendAndSucceed(
                        "outcome",
                        "SUCCEEDED",
                        "transactionKey",
                        "T1",
                        "transactionAmount",
                        "12,000",
                        "transactionAt",
                        now(),
                        "evidence",
                        "Seen",
                        "observedAt",
                        now(),
                        "reason",
                        "Why");
    }

    void allowCancels(String orderId) {
        stack.toss().allowCancels(shop.payment(orderId).text("approval/paymentKey"));
    }

    Visitor.Seen order(String orderId) {
        return visitor.open("/console/orders/" + orderId);
    }

    /** As it is typed into a form. */
    String now() {
        return LocalDateTime.ofInstant(stack.clock().instant(), Format.KOREA).toString();
    }

    /** A colleague acts after the console's own check, just before its next such call arrives. */
    void race(String callStart, Runnable colleague) {
        AtomicBoolean raced = new AtomicBoolean();
        refused = call -> {
            if (call.startsWith(callStart) && !raced.getAndSet(true)) {
                colleague.run();
            }
            return false;
        };
    }

    void makeDeadLetters(int count) {
        stack.use(brokenFeed(() -> true));
        for (int order = 0; order < count; order++) {
            paidOrder(1);
            stack.advance(Duration.ofHours(2));
        }
        stack.use(Faults.NONE);
    }

    /** Toss stays down until {@code clearFaults}. */
    String orderWithChargeInDoubt() {
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.GOOD);
        silenceToss(Operation.CONFIRM);
        shop.confirm(attempt).expect(409);
        return orderId;
    }

    void silenceToss(Operation operation) {
        stack.toss().script(TossFault.before(operation, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
    }

    /** While it is in force, the news of each paid order ends as a dead letter. */
    static Faults brokenFeed(BooleanSupplier inForce) {
        return new Faults() {
            @Override
            public Ports ports(Lambda lambda, Ports ports) {
                if (!inForce.getAsBoolean() || !lambda.name().equals("notification/on-order-paid")) {
                    return ports;
                }
                InterceptedStore store = new InterceptedStore(ports.store());
                store.beforeNextCommit(() -> {
                    throw new PortFailure("The table is unreachable", null);
                });
                return ports.withStore(store);
            }
        };
    }

    List<String> callsOf(String page) {
        calls.clear();
        visitor.open(page);
        return calls.stream().filter(call -> call.contains("/admin/")).toList();
    }

    @Override
    public void close() {
        visitor.close();
        desk.close();
    }
}
