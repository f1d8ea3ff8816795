package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.run.Router;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.backend.Backend;
import dev.hanbeon.stack.cloud.DeadLetter;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.http.LocalApiGateway;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.web.HttpFront;
import java.net.BindException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Times each page on a small shop and a large one, by turns. docs/console.md says how to run it. */
class ConsoleBenchmark {
    private static final int WARM_UP = 30;
    private static final int ROUNDS = 61;
    private static final Duration TRADING = Duration.ofHours(12);
    private static final List<String> PAGES = List.of(
            "/console",
            "/console/orders",
            "/console/orders?status=PAID",
            "/console/orders/ORDER",
            "/console/search?q=ORDER",
            "/console/money",
            "/console/ledgers/approvals?status=SUCCEEDED",
            "/console/dead-letters",
            "/console/products",
            "/console/do/refund?order=ORDER");

    @Test
    void measure() throws BindException {
        int many = Integer.getInteger("orders", 100_000);
        try (Deployment small = new Deployment(100);
                Deployment large = new Deployment(many)) {
            System.out.println("Page | calls at 100, " + many + " | median ms at 100, " + many);
            for (String page : PAGES) {
                List<Sample> few = new ArrayList<>();
                List<Sample> lots = new ArrayList<>();
                for (int round = 0; round < WARM_UP + ROUNDS; round++) {
                    few.add(small.open(page));
                    lots.add(large.open(page));
                }
                System.out.printf(
                        "%s | %d, %d | %.1f, %.1f%n", page, mostCalls(few), mostCalls(lots), median(few), median(lots));
                assertThat(mostCalls(lots)).as(page).isEqualTo(mostCalls(few));
            }
            assertThat(large.visitor.open("/console").text(".totals"))
                    .contains(Format.number(many * 12_000L), Format.number(many / 20 * 12_000L));
        }
    }

    private record Sample(int calls, double millis) {}

    private static int mostCalls(List<Sample> samples) {
        return samples.stream().mapToInt(Sample::calls).max().orElseThrow();
    }

    private static double median(List<Sample> samples) {
        return samples.stream()
                .skip(WARM_UP)
                .mapToDouble(Sample::millis)
                .sorted()
                .toArray()[ROUNDS / 2];
    }

    /** The real services in memory, behind the local gateway. All orders are paid today, and one in 20 is cancelled. */
    private static final class Deployment implements Backend {
        private final TestStack stack = new TestStack();
        private final Router router = new Router(Services.CHECKOUT);
        private final AtomicInteger calls = new AtomicInteger();
        private final HttpFront api = HttpFront.bind(0);
        private final Visitor visitor;
        private String orderId;

        Deployment(int orders) throws BindException {
            Caller operator = caller(TestStack.OPERATOR);
            operator.put("/admin/products/tea", "{\"name\":\"Tea\",\"price\":12000}")
                    .expect(200);
            operator.post("/admin/stock/tea/adjustments", "stock", "{\"delta\":" + orders + "}")
                    .expect(200);
            for (int order = 0; order < orders; order++) {
                buy(caller("buyer-" + order), order % 20 == 0);
                stack.clock().advance(TRADING.dividedBy(orders));
            }
            // The schedule adds up 10,000 entries a run, and has not run while the clock was moved by hand.
            stack.advance(Duration.ofMinutes(5 + orders / 9_000));
            api.serve(new LocalApiGateway(Services.CHECKOUT, this, stack.clock(), null, null));
            visitor = freshConsole();
        }

        private void buy(Caller buyer, boolean cancel) {
            orderId = buyer.post("/v1/orders", "key", "{\"items\":[{\"sku\":\"tea\",\"quantity\":1}]}")
                    .expect(201)
                    .text("orderId");
            stack.settle();
            String attempt = buyer.post("/v1/payments/" + orderId + "/attempts", "")
                    .expect(201)
                    .text("tossOrderId");
            String paymentKey = stack.toss().authenticate(attempt, "Tea", 12_000, 0, Card.GOOD);
            buyer.post("/v1/payments/confirm", new Shop.Authenticated(attempt, paymentKey, 12_000).confirmBody())
                    .expect(200);
            if (cancel) {
                buyer.post("/v1/orders/" + orderId + "/cancel", "").expect(200);
            }
            stack.settle();
        }

        /** Without the check of every exchange against the OpenAPI files, which would take most of the time. */
        private Caller caller(String subject) {
            return new Caller((method, target, headers, body) -> {
                Router.Match match = router.match(method, target);
                return Reply.of(invoke(
                        new Lambda(match.service().name(), match.function()),
                        ports -> Invoke.http(match.function(), ports, match.request(headers, body, subject))));
            });
        }

        private Visitor freshConsole() {
            return new Visitor(new Console(HanbeonClient.local(api.url()), stack.clock(), null));
        }

        Sample open(String page) {
            return timed(() -> visitor.open(page.replace("ORDER", orderId)));
        }

        private Sample timed(Runnable work) {
            calls.set(0);
            long start = System.nanoTime();
            work.run();
            return new Sample(calls.get(), (System.nanoTime() - start) / 1e6);
        }

        @Override
        public synchronized Response invoke(Lambda lambda, Function<Ports, Response> handler) {
            calls.incrementAndGet();
            return handler.apply(stack.cloud().ports(lambda));
        }

        @Override
        public void advance(Duration duration) {
            stack.advance(duration);
        }

        @Override
        public void awaitIdle() {
            stack.settle();
        }

        @Override
        public List<DeadLetter> deadLetters() {
            return stack.cloud().deadLetters();
        }

        @Override
        public void close() {
            visitor.close();
            api.close();
        }
    }
}
