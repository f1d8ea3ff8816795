package dev.hanbeon.templates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.aws.powertools.EmfMetrics;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.OrderService;
import dev.hanbeon.payment.PaymentService;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Metrics;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.run.Router;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulators.stores.StoreKeys;
import dev.hanbeon.simulators.stores.WalletSecret;
import dev.hanbeon.templates.Deployment.Lambda;
import dev.hanbeon.testkit.ServiceHarness;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Runs the real handlers through the real metrics adapter, and reads what they print as CloudWatch would. */
class MetricsTest {
    private static final URI NOWHERE = URI.create("http://127.0.0.1:1");
    private static final String WALLET_SECRET =
            WalletSecret.of(StoreKeys.mint(1), NOWHERE, NOWHERE, NOWHERE).toString();

    @ForBoth
    void weWatchExactlyTheMetricsThatTheHandlersEmit(Deployment deployment) {
        Set<MetricName> emitted = emittedDuring(() -> {
            for (Lambda sweep : deployment.lambdas(Trigger.Schedule.class)) {
                ServiceHarness harness = amongStoresThatAnswer(401, sweep);
                ((Trigger.Schedule) sweep.spec().trigger()).tasks().forEach(task -> plantUnreadableRow(harness, task));
                Invoke.schedule(sweep.spec(), portsOf(sweep, harness));
                harness.useSecrets(name -> "wrong");
                Invoke.schedule(sweep.spec(), portsOf(sweep, harness));
            }
            confirmWithAWrongKey(deployment);
            sendWebhooksWithAWrongSecret(deployment);
            deployment.lambdas(Trigger.DeadLetters.class).forEach(MetricsTest::drainIntoABrokenTable);
        });

        assertThat(MetricName.watchedIn(deployment))
                .filteredOn(MetricName::isOurs)
                .containsExactlyInAnyOrderElementsOf(emitted);
    }

    @ForBoth
    void silenceBreachesExactlyWhereAnIdleDeploymentStillReports(Deployment deployment) {
        Set<MetricName> whenIdle = emittedDuring(() -> deployment
                .lambdas(Trigger.Schedule.class)
                .forEach(sweep -> Invoke.schedule(sweep.spec(), portsOf(sweep, amongStoresThatAnswer(200, sweep)))));
        long interval = deployment.config.settings().sweepInterval().toSeconds();

        assertThat(deployment.all("CloudWatch::Alarm")).allSatisfy(alarm -> {
            boolean reports = whenIdle.contains(MetricName.of(alarm));
            assertThat(alarm.text("/TreatMissingData")).isEqualTo(reports ? "breaching" : "notBreaching");
            assertThat(alarm.number("/Period") % 60).isZero();
            if (reports) {
                assertThat((long) alarm.number("/Period")).isGreaterThanOrEqualTo(2 * interval);
            }
        });
    }

    @ForBoth
    void awsOwnMetricsNameResourcesThatExist(Deployment deployment) {
        assertThat(MetricName.watchedIn(deployment))
                .filteredOn(metric -> !metric.isOurs())
                .isNotEmpty()
                .allSatisfy(metric -> {
                    Map<String, String> by = metric.dimensions();
                    switch (metric.namespace()) {
                        case "AWS/SQS" -> deployment.one("SQS::Queue", "/QueueName", by.get("QueueName"));
                        case "AWS/Lambda" ->
                            deployment.one("Lambda::Function", "/FunctionName", by.get("FunctionName"));
                        case "AWS/Events" ->
                            assertThat(deployment
                                            .one("Events::Rule", "/Name", by.get("RuleName"))
                                            .text("/EventBusName"))
                                    .isEqualTo(by.get("EventBusName"));
                        default ->
                            assertThat(by)
                                    .isEqualTo(Map.of(
                                            "ApiId",
                                            deployment.one("ApiGatewayV2::Api").id()));
                    }
                });
    }

    /** With 200, Google signs us in and both stores' histories are empty. */
    private static ServiceHarness amongStoresThatAnswer(int status, Lambda sweep) {
        ServiceHarness harness = new ServiceHarness(sweep.service());
        if (sweep.spec().secretNames().contains("wallet")) {
            harness.useSecrets(name -> WALLET_SECRET);
            harness.use(call -> Optional.of(new Transport.Reply(
                    status, call.uri().getPath().equals("/token") ? "{\"access_token\":\"t\"}" : "{}")));
        }
        return harness;
    }

    private static void plantUnreadableRow(ServiceHarness harness, DueTask task) {
        Key key = new Key("unreadable#" + task.kind(), "row");
        Due due = new Due(task.kind(), harness.clock().instant().minusSeconds(1));
        Row row = new Row(key, "unreadable", 1, 1, 0, due.placeOf(key), null, null, "{}");
        harness.store().commit(List.of(new Write.Put(row, Write.ABSENT)));
    }

    private static void drainIntoABrokenTable(Lambda drain) {
        ServiceHarness harness = new ServiceHarness(drain.service());
        harness.store().beforeNextCommit(() -> {
            throw new PortFailure("The table is down", null);
        });
        DeadMessage message = new DeadMessage("message1", "order-dead-letters", "{}", Map.of(), Map.of());
        assertThat(Invoke.deadLetters(drain.spec(), portsOf(drain, harness), List.of(message)))
                .containsExactly("message1");
    }

    private static void sendWebhooksWithAWrongSecret(Deployment deployment) {
        ServiceHarness harness = new ServiceHarness(OrderService.DECLARATION);
        harness.use(deployment.config.settings());
        deployment
                .config
                .settings()
                .webhooks()
                .forEach(endpoint -> harness.operator()
                        .post("/admin/webhook-endpoints/" + endpoint.name() + "/test", "")
                        .expect(202));
        deployment.lambdas(Trigger.Schedule.class).stream()
                .filter(sweep -> sweep.spec().name().startsWith("webhook-to-"))
                .forEach(sweep -> Invoke.schedule(sweep.spec(), portsOf(sweep, harness)));
    }

    private static void confirmWithAWrongKey(Deployment deployment) {
        ServiceHarness harness = new ServiceHarness(PaymentService.DECLARATION);
        Instant now = harness.clock().instant();
        harness.deliver(new OrderPayable("order1", "buyer1", "Tea", 5000, 0, now, now.plusSeconds(300)));
        String attempt = harness.buyer("buyer1")
                .post("/v1/payments/order1/attempts", "")
                .expect(201)
                .text("tossOrderId");
        harness.use(
                call -> Optional.of(new Transport.Reply(401, "{\"code\":\"UNAUTHORIZED_KEY\",\"message\":\"no\"}")));

        Router.Match match = new Router(List.of(PaymentService.DECLARATION)).match("POST", "/v1/payments/confirm");
        Lambda confirm = deployment.lambdas().stream()
                .filter(lambda -> lambda.spec().equals(match.function()))
                .findFirst()
                .orElseThrow();
        String body = Json.write(Map.of("tossOrderId", attempt, "paymentKey", "key1", "amount", 5000));
        Request request = match.request(Map.of("content-type", "application/json"), body.getBytes(UTF_8), "buyer1");
        assertThat(Invoke.http(confirm.spec(), portsOf(confirm, harness), request)
                        .status())
                .isEqualTo(503);
    }

    private static Ports portsOf(Lambda lambda, ServiceHarness harness) {
        Ports given = harness.ports(lambda.spec());
        Metrics metrics = new EmfMetrics(
                lambda.function().text("/Environment/Variables/HANBEON_STAGE"),
                lambda.service().name());
        return new Ports(
                given.store(),
                given.bus(),
                given.queue(),
                given.transport(),
                given.secrets(),
                given.clock(),
                given.sleeper(),
                given.ids(),
                given.deadline(),
                metrics,
                (level, message, orderId, cause) -> {},
                given.settings());
    }

    private static Set<MetricName> emittedDuring(Runnable work) {
        PrintStream real = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            work.run();
        } finally {
            System.setOut(real);
        }
        Set<MetricName> emitted = new LinkedHashSet<>();
        printed.toString(UTF_8).lines().map(Json::tree).forEach(line -> {
            for (JsonNode directive : line.at("/_aws/CloudWatchMetrics")) {
                for (JsonNode dimensionSet : directive.path("Dimensions")) {
                    Map<String, String> dimensions = new TreeMap<>();
                    dimensionSet.forEach(name -> dimensions.put(
                            name.asText(), line.path(name.asText()).asText()));
                    directive
                            .path("Metrics")
                            .findValuesAsText("Name")
                            .forEach(name -> emitted.add(
                                    new MetricName(directive.path("Namespace").asText(), name, dimensions)));
                }
            }
        });
        return emitted;
    }
}
