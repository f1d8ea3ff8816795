package dev.hanbeon.deployment.load;

import static dev.hanbeon.client.ApiConnection.newKey;

import dev.hanbeon.backoffice.audit.AuditReport;
import dev.hanbeon.backoffice.audit.Auditor;
import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequestBuilder;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.deployment.Polling;
import dev.hanbeon.platform.ports.Sleeper;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Creates orders at a fixed rate, and cancels each once it is payable. It opens no attempt, so nothing can be charged. */
final class LoadRun {
    /** What every buyer id and SKU of a run begins with. */
    static final String NAME = "hanbeon-load";

    private static final Duration BEFORE_READING_AGAIN = Duration.ofSeconds(3);
    private static final int PROGRESS_SECONDS = 5;
    private static final int MAX_KINDS_OF_FAILURE = 10;

    /** Each holds a thread and a connection. */
    private static final int MAX_OPEN_ORDERS = 2000;

    /** @param patience for an order to become payable, and for the stock to come back at the end */
    record Plan(Arrivals arrivals, int skus, Duration patience) {}

    /**
     * @param latencyMillis by step; the first two count from an order's planned time, so a stall is not hidden
     * @param failures how many orders or closing steps failed, by cause
     * @param unitsNotReturned absent, like the audit, if the API did not let it be found out
     */
    record Outcome(
            int ordersPerSecond,
            int seconds,
            int orders,
            Map<String, Timings.Percentiles> latencyMillis,
            Map<String, Integer> failures,
            @Nullable Long unitsNotReturned,
            @Nullable AuditReport audit) {
        private static final int FAILED = 1;
        private static final int DIFFERENCE = 3;

        int exitCode() {
            if (audit != null && audit.differenceCount() > 0) {
                return DIFFERENCE;
            }
            return failures.isEmpty() && Objects.equals(unitsNotReturned, 0L) ? 0 : FAILED;
        }
    }

    private final HanbeonClient admin;
    private final Plan plan;
    private final InstantSource clock;
    private final Sleeper sleeper;
    private final Consumer<String> progress;
    private final Polling wait;
    private final Shelf shelf;
    private final Timings create = new Timings();
    private final Timings untilPayable = new Timings();
    private final Timings cancel = new Timings();
    private final Map<String, Integer> failures = new TreeMap<>();

    /** By the deployment's clock, which may differ from ours. */
    private final LongSummaryStatistics createdAt = new LongSummaryStatistics();

    LoadRun(HanbeonClient admin, Plan plan, InstantSource clock, Sleeper sleeper, Consumer<String> progress) {
        this.admin = admin;
        this.plan = plan;
        this.clock = clock;
        this.sleeper = sleeper;
        this.progress = progress;
        this.wait = new Polling(plan.patience(), clock, sleeper);
        this.shelf = new Shelf(admin.stock(), plan.skus(), plan.arrivals().count());
    }

    Outcome run() {
        shelf.fill();
        sendOrders();
        progress.accept("Waiting for the stock to come back");
        Long unitsNotReturned = closingStep("counting the stock", () -> {
            wait.until(() -> shelf.unitsOut() <= 0);
            long out = shelf.unitsOut();
            shelf.clear();
            return out;
        });
        progress.accept("Auditing the orders");
        AuditReport audit = closingStep(
                "the audit",
                () -> new Auditor(admin, period(), () -> sleeper.sleep(BEFORE_READING_AGAIN), state -> {}).run());

        Map<String, Timings.Percentiles> latencies = new LinkedHashMap<>();
        latencies.put("create", create.percentiles());
        latencies.put("untilPayable", untilPayable.percentiles());
        latencies.put("cancel", cancel.percentiles());
        Arrivals arrivals = plan.arrivals();
        return new Outcome(
                arrivals.perSecond(),
                arrivals.seconds(),
                arrivals.count(),
                latencies,
                failures,
                unitsNotReturned,
                audit);
    }

    /** An overloaded API may refuse these too, and that is when the timings matter most. */
    private <T> @Nullable T closingStep(String name, Supplier<T> step) {
        try {
            return step.get();
        } catch (ApiException e) {
            fail(name + ": " + causeOf(e));
            return null;
        }
    }

    private static String causeOf(ApiException e) {
        return e.status() == 0
                ? "no answer"
                : ("answered " + e.status() + " " + e.problem().path("code").asText()).strip();
    }

    private void sendOrders() {
        Semaphore room = new Semaphore(MAX_OPEN_ORDERS);
        ExecutorService threads = Executors.newCachedThreadPool();
        plan.arrivals().run(clock, sleeper, (planned, number) -> {
            if (number % (plan.arrivals().perSecond() * PROGRESS_SECONDS) == 0) {
                progress.accept("Order " + (number + 1) + " of "
                        + plan.arrivals().count() + "; " + (MAX_OPEN_ORDERS - room.availablePermits()) + " open");
            }
            if (!room.tryAcquire()) {
                fail("not sent, as " + MAX_OPEN_ORDERS + " orders were still open");
                return;
            }
            threads.execute(() -> {
                try {
                    follow(planned, number);
                } catch (ApiException e) {
                    fail(causeOf(e));
                } catch (RuntimeException e) {
                    fail(e.toString());
                } finally {
                    room.release();
                }
            });
        });
        room.acquireUninterruptibly(MAX_OPEN_ORDERS);
        threads.shutdown();
    }

    private void follow(Instant planned, int number) {
        PricedOrderRequest.Item line =
                new PricedOrderRequest.Item(shelf.skuOf(number), 1, "Hanbeon load test", 1000, null, null);
        PricedOrderRequest request = PricedOrderRequestBuilder.builder()
                .buyerId(NAME + "-" + number)
                .items(List.of(line))
                .build();
        AdminOrderView order = admin.orders().place(request, newKey());
        create.add(planned, clock.instant());
        noteCreation(order.createdAt());
        if (wait.until(() -> isPayable(order.orderId()))) {
            untilPayable.add(planned, clock.instant());
        } else {
            fail("not payable within " + plan.patience().toSeconds() + " s");
        }
        Instant asked = clock.instant();
        admin.orders().cancel(order.orderId(), new CancelRequest(NAME, "A load test", null));
        cancel.add(asked, clock.instant());
    }

    private boolean isPayable(String orderId) {
        return admin.payments().find(orderId).map(AdminPaymentView::status).orElse(null) == PaymentStatus.PENDING;
    }

    private synchronized void noteCreation(Instant time) {
        createdAt.accept(time.toEpochMilli());
    }

    private synchronized Period period() {
        return createdAt.getCount() == 0
                ? new Period(Instant.EPOCH, Instant.EPOCH)
                : new Period(Instant.ofEpochMilli(createdAt.getMin()), Instant.ofEpochMilli(createdAt.getMax() + 1));
    }

    private synchronized void fail(String cause) {
        failures.merge(
                failures.size() < MAX_KINDS_OF_FAILURE || failures.containsKey(cause) ? cause : "other causes",
                1,
                Integer::sum);
    }
}
