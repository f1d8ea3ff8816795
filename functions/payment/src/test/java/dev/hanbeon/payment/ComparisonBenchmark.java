package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Measures a long day, with a latency for each call added to the clock. Its name keeps it out of the test suite. Run it
 * with {@code -XX:MarkSweepDeadRatio=0}, or dead objects count as live.
 */
class ComparisonBenchmark {
    private static final Instant START = Instant.parse("2027-03-01T00:00:00Z");
    private static final Pattern CURSOR = Pattern.compile("startingAfter=t(\\d+)");

    private final ServiceHarness harness = new ServiceHarness(PaymentService.DECLARATION);
    private final Map<String, Integer> calls = new TreeMap<>();
    private long heapInAStep;

    @ParameterizedTest
    @ValueSource(ints = {10_000, 100_000})
    void compare(int size) {
        harness.sweep();
        for (int i = 0; i < size; i++) {
            harness.seed(MoneyEntry.charge(
                    "order" + i,
                    new Charge(1, "p" + i, 700),
                    0,
                    TransactionDetails.reported("t" + i, at(i)),
                    false,
                    at(i)));
        }
        harness.use(call -> page(call, size));
        harness.clock().advance(Duration.ofHours(16));

        int invocations = 0;
        long held = 0;
        FunctionSpec function = PaymentService.DECLARATION.function("compare");
        do {
            Instant began = harness.clock().instant();
            Ports ports = harness.ports(function);
            Invoke.schedule(
                    function,
                    new Ports(
                            slow(ports),
                            ports.bus(),
                            ports.queue(),
                            ports.transport(),
                            ports.secrets(),
                            ports.clock(),
                            ports.sleeper(),
                            ports.ids(),
                            ports.deadline(),
                            ports.metrics(),
                            ports.log(),
                            ports.settings()));
            assertThat(ports.deadline().remaining()).isPositive();
            held = Math.max(held, heapInAStep - liveHeap());
            heapInAStep = 0;
            harness.clock().advance(Duration.between(harness.clock().instant(), began.plusSeconds(60)));
            invocations++;
        } while (!day().text("phase").equals("DONE"));

        assertThat(day().text("status")).isEqualTo("MATCHED");
        assertThat(day().number("transactions")).isEqualTo(size);
        System.out.println(
                size + " transactions: " + invocations + " invocations, " + calls + ", " + held / 1024 + " KB held");
    }

    private Reply day() {
        return harness.operator().get("/admin/comparisons/2027-03-01").expect(200);
    }

    private Store slow(Ports ports) {
        return (Store) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    take(
                            method.getName(),
                            switch (method.getName()) {
                                case "get" -> 10;
                                case "getAll" -> 30L * ((((Collection<?>) arguments[0]).size() + 99) / 100);
                                case "commit" -> 150;
                                default -> 30;
                            });
                    Object result = method.invoke(ports.store(), arguments);
                    // The table is in this heap too, so one late step is cut short, and the heap measured with it and
                    // without.
                    if (method.getName().equals("commit") && !ports.deadline().covers(Duration.ofSeconds(67))) {
                        heapInAStep = liveHeap();
                        throw new PortFailure("Measured", null);
                    }
                    return result;
                });
    }

    private Optional<Transport.Reply> page(Transport.Call call, int size) {
        if (call.uri().getPath().endsWith("/settlements")) {
            return Optional.empty();
        }
        take("toss", 2000);
        Matcher cursor = CURSOR.matcher(call.uri().getRawQuery());
        int first = cursor.find() ? Integer.parseInt(cursor.group(1)) + 1 : 0;
        return Optional.of(new Transport.Reply(
                200,
                IntStream.range(first, Math.min(size, first + 1000))
                        .mapToObj(i ->
                                "{\"transactionKey\":\"t%d\",\"paymentKey\":\"p%d\",\"orderId\":\"order%d_1\",\"status\":\"DONE\",\"amount\":700,\"transactionAt\":\"%s\"}"
                                        .formatted(i, i, i, at(i)))
                        .collect(Collectors.joining(",", "[", "]"))));
    }

    private void take(String call, long millis) {
        calls.merge(call, 1, Integer::sum);
        harness.clock().advance(Duration.ofMillis(millis));
    }

    private static Instant at(int index) {
        return START.plusSeconds(index / 2);
    }

    private static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
