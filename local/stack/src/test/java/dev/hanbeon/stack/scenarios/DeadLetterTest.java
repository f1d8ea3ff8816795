package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.DeadLetter;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.testkit.InterceptedStore;
import dev.hanbeon.testkit.Reply;
import java.net.BindException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The way from a consumer that gives up, through the ledger, and back. */
class DeadLetterTest {
    private static final String FEED = "notification/on-order-paid";

    /** While it is on, every commit of the feed's consumer ends in this way. */
    private static final class Outage implements Faults {
        private final Runnable failure;
        private volatile boolean on = true;

        Outage(Runnable failure) {
            this.failure = failure;
        }

        @Override
        public Ports ports(Lambda lambda, Ports ports) {
            if (!on || !lambda.name().equals(FEED)) {
                return ports;
            }
            InterceptedStore store = new InterceptedStore(ports.store());
            store.beforeNextCommit(failure);
            return ports.withStore(store);
        }
    }

    private static Outage unreachableTable() {
        return new Outage(() -> {
            throw new PortFailure("The table is unreachable", null);
        });
    }

    private static String paidOrder(World world, Shop shop) {
        String orderId = shop.order(1, false);
        shop.pay(orderId);
        world.settle();
        return orderId;
    }

    private static Reply letterOf(World world, String orderId) {
        Reply list =
                world.operator().get("/admin/dead-letters?orderId=" + orderId).expect(200);
        assertThat(list.json().path("items")).hasSize(1);
        return world.operator()
                .get("/admin/dead-letters/" + list.text("items/0/id"))
                .expect(200);
    }

    @Test
    void aPoisonMessageEndsWithAnOperatorWhoReplaysItOnceTheCauseIsGone() throws BindException {
        Outage outage = unreachableTable();
        try (HttpWorld world = new HttpWorld(EmbeddedBackend::start, outage)) {
            Shop shop = new Shop(world);
            String orderId = paidOrder(world, shop);
            world.advance(Duration.ofHours(2));

            Reply letter = letterOf(world, orderId);
            assertThat(Stream.of("status", "cause", "automaticReplays", "destination")
                            .map(letter::text))
                    .containsExactly("OPEN", "HANDLER_FAILED", "3", FEED);
            assertThat(world.deadLetters()).isEqualTo(4);
            assertThat(shop.feed()).isEmpty();

            outage.on = false;
            world.operator()
                    .post(
                            "/admin/dead-letters/" + letter.text("id") + "/replay",
                            "{\"actor\":\"on-call\",\"reason\":\"fixed\"}")
                    .expect(200);
            world.settle();

            assertThat(shop.feed()).hasSize(1);
            assertThat(letterOf(world, orderId).text("status")).isEqualTo("REPLAYED");
            assertThat(world.deadLetters()).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, HANDLER_FAILED, 4", "true, RECEIVED_TOO_OFTEN, 8"})
    void aTransientFailureHealsWithoutAPersonOrAnAlarm(boolean crashes, String cause, String attempts) {
        Outage outage = crashes
                ? new Outage(() -> {
                    throw new Crash("before the commit");
                })
                : unreachableTable();
        TestStack stack = new TestStack();
        stack.use(outage);
        World world = World.of(stack);
        Shop shop = new Shop(world);
        String orderId = paidOrder(world, shop);
        for (int seconds = 0; seconds < 900 && world.deadLetters() == 0; seconds++) {
            stack.advance(Duration.ofSeconds(1));
        }
        assertThat(shop.feed()).isEmpty();

        outage.on = false;
        stack.advance(Duration.ofMinutes(2));

        assertThat(shop.feed()).hasSize(1);
        assertThat(Stream.of("status", "cause", "attempts").map(letterOf(world, orderId)::text))
                .containsExactly("REPLAYED", cause, attempts);
        assertThat(waitingForAPerson(stack)).containsOnly(0.0);
        assertThat(world.deadLetters()).isEqualTo(1);
    }

    @Test
    void aMalformedMessageIsNeverReplayedByItselfAndOutlastsABrokenDrain() {
        TestStack stack = new TestStack();
        stack.tolerateExceptions();
        stack.use(new Faults() {
            @Override
            public Ports ports(Lambda lambda, Ports ports) {
                return lambda.name().equals("ops/drain") ? ports.withStore(failing(ports.store())) : ports;
            }
        });
        stack.cloud()
                .publish(new Bus.Entry(
                        "hanbeon.order", "order.payable", stack.clock().instant(), "{}"));
        stack.advance(Duration.ofHours(1));
        assertThat(stack.cloud().backlog()).isEqualTo(1);

        stack.use(Faults.NONE);
        stack.advance(Duration.ofHours(2));

        assertThat(stack.cloud().deadLetters()).map(DeadLetter::reason).containsExactly(DeadLetter.Reason.MALFORMED);
        assertThat(stack.cloud().backlog()).isZero();
        assertThat(waitingForAPerson(stack)).startsWith(0.0).endsWith(1.0);
    }

    private static Store failing(Store real) {
        InterceptedStore store = new InterceptedStore(real);
        store.beforeNextCommit(() -> {
            throw new IllegalStateException("The table is missing");
        });
        return store;
    }

    private static List<Double> waitingForAPerson(TestStack stack) {
        return stack.measurements().stream()
                .filter(one -> one.metric() == Metric.OPEN_ROWS && one.kind().equals("dead-letter"))
                .map(TestStack.Measurement::value)
                .toList();
    }
}
