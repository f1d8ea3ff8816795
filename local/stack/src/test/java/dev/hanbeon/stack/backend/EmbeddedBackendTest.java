package dev.hanbeon.stack.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.stack.cloud.Environment;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.Observer;
import dev.hanbeon.stack.testing.ToyServices;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class EmbeddedBackendTest implements Observer {
    private final ToyServices toy = new ToyServices();
    private final List<Service> services = toy.all();
    private final MovableClock clock = new MovableClock();
    private final AtomicInteger sweeps = new AtomicInteger();
    private final List<Duration> timeLeft = new CopyOnWriteArrayList<>();
    private final Backend backend = EmbeddedBackend.start(
            services,
            new Environment(
                    clock,
                    Sleeper.REAL,
                    new Ids(new Random(1)),
                    call -> Optional.empty(),
                    name -> "",
                    Settings.DEFAULTS,
                    this),
            clock,
            Faults.NONE);

    @Override
    public void logged(Lambda lambda, Log.Level level, String message, String orderId, Throwable cause) {}

    @Override
    public void measured(Lambda lambda, Metric metric, String kind, double value) {
        if (metric == Metric.SWEEP_HEARTBEAT) {
            sweeps.incrementAndGet();
        }
    }

    @AfterEach
    void stop() {
        backend.close();
    }

    private void request(Consumer<Ports> handler) {
        backend.invoke(new Lambda("inventory", services.get(0).function("api")), ports -> {
            handler.accept(ports);
            return Response.ok(Map.of());
        });
    }

    private void reserve(String orderId) {
        request(ports -> ports.update(tx -> tx.emit(new StockReserved(orderId))));
    }

    /** Starts an advance of an hour, and returns once that has either finished or stopped to wait. */
    private Thread advanceMeanwhile() {
        Thread advance = new Thread(() -> backend.advance(Duration.ofHours(1)));
        advance.start();
        while (advance.isAlive() && advance.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        return advance;
    }

    @Test
    void eventsFromManyThreadsAreEachDeliveredOnce() {
        List<String> orderIds = IntStream.range(0, 500).mapToObj(i -> "o" + i).toList();
        orderIds.parallelStream().forEach(this::reserve);
        backend.awaitIdle();
        assertThat(toy.heard).containsExactlyInAnyOrderElementsOf(orderIds);
    }

    @Test
    void anAdvanceRunsEveryScheduleThatItPasses() {
        backend.advance(Duration.ofDays(1));
        assertThat(sweeps).hasValue(24 * 60);
    }

    @Test
    void aJumpWaitsForARequestThatIsUnderWay() throws Exception {
        AtomicReference<Thread> advance = new AtomicReference<>();
        request(ports -> {
            advance.set(advanceMeanwhile());
            timeLeft.add(ports.deadline().remaining());
        });
        advance.get().join();

        assertThat(timeLeft).singleElement().satisfies(left -> assertThat(left).isPositive());
        assertThat(sweeps).hasValue(60);
    }

    @Test
    void aJumpSkipsAWorkersSleepButNeitherEndsItsDeadlineNorRedeliversItsMessage() {
        toy.onReserved = (ports, orderId) -> {
            ports.sleeper().sleep(Duration.ofSeconds(5));
            timeLeft.add(ports.deadline().remaining());
        };
        reserve("a");
        backend.advance(Duration.ofHours(1));

        assertThat(toy.heard).containsExactly("a");
        assertThat(timeLeft)
                .singleElement()
                .satisfies(left -> assertThat(left).isBetween(Duration.ZERO, Duration.ofSeconds(10)));
    }
}
