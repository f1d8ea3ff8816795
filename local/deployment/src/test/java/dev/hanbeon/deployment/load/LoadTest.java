package dev.hanbeon.deployment.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.cli.BackOfficeRoot;
import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.RunningStack;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.testkit.ManualClock;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.BindException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private static RunningStack stackLosing(String consumerName) throws BindException {
        Faults faults = new Faults() {
            @Override
            public List<Duration> message(Lambda consumer, Bus.Entry event) {
                return consumer.name().equals(consumerName) ? NEVER : ONCE;
            }
        };
        return new RunningStack(new RunningStack.Options(
                Services.CHECKOUT,
                0,
                EmbeddedBackend::start,
                Settings.DEFAULTS,
                null,
                new MovableClock(),
                (lambda, level, message, orderId, cause) -> {},
                faults));
    }

    private int load(String arguments) {
        return BackOfficeRoot.with(new LoadCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(("load " + arguments).split(" "));
    }

    @Test
    void everyOrderIsTimedCancelledAndAuditedAndTossHearsNothing() throws BindException {
        try (RunningStack stack = stackLosing("none")) {
            assertThat(load("--rate 7 --seconds 1 --skus 2 --json --url " + stack.url()))
                    .as("%s %s", out, err)
                    .isZero();

            JsonNode report = Json.tree(out.toString());
            assertThat(report.path("latencyMillis").findValuesAsText("count")).containsExactly("7", "7", "7");
            assertThat(report.at("/audit/checked/orders").asInt()).isEqualTo(7);
            assertThat(stack.toss().orElseThrow().books().calls()).isEmpty();
            ApiConnection admin = ApiConnection.local(stack.url());
            assertThat(admin.list("/admin/orders")).hasSize(7).allSatisfy(order -> {
                assertThat(order.path("status").asText()).isEqualTo("CANCELLED");
                assertThat(admin.get("/admin/stock/" + order.at("/items/0/sku").asText())
                                .path("available")
                                .asInt(-1))
                        .isZero();
            });
        }
    }

    private static LoadRun.Outcome twoOrdersLosing(String consumer) throws BindException {
        try (RunningStack stack = stackLosing(consumer)) {
            AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
            Sleeper sleeper = pause -> {
                stack.backend().awaitIdle();
                now.updateAndGet(time -> time.plus(pause));
            };
            LoadRun.Plan plan = new LoadRun.Plan(new Arrivals(2, 1), 1, Duration.ofSeconds(1));
            return new LoadRun(HanbeonClient.local(stack.url()), plan, now::get, sleeper, line -> {}).run();
        }
    }

    @Test
    void anOrderThatNeverBecomesPayableFailsTheRunAndIsStillCancelled() throws BindException {
        LoadRun.Outcome outcome = twoOrdersLosing("payment/on-order-payable");

        assertThat(outcome.failures()).isEqualTo(Map.of("not payable within 1 s", 2));
        assertThat(outcome.unitsNotReturned()).isZero();
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @Test
    void stockThatDoesNotComeBackFailsTheRun() throws BindException {
        LoadRun.Outcome outcome = twoOrdersLosing("inventory/on-order-cancelled");

        assertThat(outcome.unitsNotReturned()).isEqualTo(2);
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @Test
    void theTimingsSurviveAnApiThatRefusesTheClosingSteps() {
        try (Desk desk = new Desk()) {
            desk.refused = call -> call.startsWith("GET /admin/stock") || call.startsWith("GET /admin/orders");
            ManualClock clock = new ManualClock();
            LoadRun.Plan plan = new LoadRun.Plan(new Arrivals(1, 1), 1, Duration.ofSeconds(1));

            LoadRun.Outcome outcome =
                    new LoadRun(HanbeonClient.local(desk.url()), plan, clock, clock::advance, line -> {}).run();

            assertThat(outcome.failures()).containsKeys("counting the stock: answered 403", "the audit: answered 403");
            assertThat(outcome.latencyMillis().get("create").count()).isEqualTo(1);
            assertThat(outcome.exitCode()).isEqualTo(1);
        }
    }

    /** Each is refused before any request. */
    @ParameterizedTest
    @CsvSource({
        "--rate 5, Missing required option: '--url=URL'",
        "--url URL --rate 0, --rate must be from 1 to 1000",
        "--url URL --seconds 3601, --seconds must be from 1 to 3600",
        "--url URL --skus 101, --skus must be from 1 to 100",
        "--url URL --timeout -1, --timeout must be from 1 to 600"
    })
    void aBadFlagIsNamed(String arguments, String message) {
        assertThat(load(arguments)).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }

    @Test
    void aStallDelaysNoLaterArrivalAndLosesNone() {
        ManualClock clock = new ManualClock();
        Instant start = clock.instant();
        List<String> arrivals = new ArrayList<>();

        new Arrivals(2, 3).run(clock, clock::advance, (planned, number) -> {
            arrivals.add(Duration.between(start, planned).toMillis() + "@"
                    + Duration.between(start, clock.instant()).toMillis());
            clock.advance(Duration.ofMillis(number == 1 ? 1200 : 0));
        });

        assertThat(arrivals).containsExactly("0@0", "500@500", "1000@1700", "1500@1700", "2000@2000", "2500@2500");
    }
}
