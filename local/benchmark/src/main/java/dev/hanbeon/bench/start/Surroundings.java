package dev.hanbeon.bench.start;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.bench.cost.DynamoWire;
import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.PaymentService;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.declare.FunctionEnvironment;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.InMemoryStore;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulators.http.LoopbackServer;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.TossServer;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** DynamoDB, Secrets Manager, the role's credentials and Toss, on loopback. They answer at once, and note each call. */
final class Surroundings implements AutoCloseable {
    private static final String BUYER = "buyer";
    private static final String ORDER_NAME = "보성 녹차";
    private static final int AMOUNT = 32_000;

    /** An attempt that its buyer has authenticated. */
    record Attempt(String orderId, String tossOrderId, String paymentKey) {
        /** As the HTTP API hands it over. */
        String confirmEvent() {
            ObjectNode event = Json.object()
                    .put("version", "2.0")
                    .put("routeKey", "POST /v1/payments/confirm")
                    .put("body", body("tossOrderId"));
            event.putObject("headers").put("content-type", "application/json");
            event.withObject("/requestContext/authorizer/jwt/claims").put("sub", BUYER);
            return Json.write(event);
        }

        String bareEvent() {
            return Payment.keyOf(orderId).pk() + "\n" + body("orderId");
        }

        private String body(String idField) {
            return Json.write(Map.of(idField, tossOrderId, "paymentKey", paymentKey, "amount", AMOUNT));
        }
    }

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final InMemoryStore table = new InMemoryStore();
    private final DynamoWire dynamoDb = new DynamoWire(name -> table);
    private final TossSimulator toss = new TossSimulator(InstantSource.system(), 1, Rig.TOSS_SECRET, Quirks.DEFAULT);
    private final TossServer tossServer = TossServer.start(toss, 0);
    private final LoopbackServer aws = new LoopbackServer("AWS", this::serve);
    private int orders;

    Surroundings() {
        toss.onStatusChange(change -> {
            if (change.payment().charged() > 0) {
                calls.add("Toss");
            }
        });
    }

    /** Also forgets the calls so far. */
    Attempt newAttempt() {
        String orderId = "order-" + ++orders;
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        OrderPayable order = new OrderPayable(orderId, BUYER, ORDER_NAME, AMOUNT, 0, now, now);
        Payment payment = Payment.payable(order, "customer").attemptOpened(now);
        table.commit(List.of(new Write.Put(RowType.encode(payment, 1), Write.ABSENT)));
        String tossOrderId = new AttemptId(orderId, 1).tossOrderId();
        calls.clear();
        return new Attempt(orderId, tossOrderId, toss.authenticate(tossOrderId, ORDER_NAME, AMOUNT, 0, Card.GOOD));
    }

    List<String> calls() {
        return List.copyOf(calls);
    }

    /** Under SnapStart a function fetches its credentials; otherwise they are in its environment. */
    Map<String, String> variables(boolean snapStart) {
        Service service = PaymentService.DECLARATION;
        Map<String, String> variables = new HashMap<>(new FunctionEnvironment(
                        "bench",
                        FunctionEnvironment.classOf(service),
                        "confirm",
                        service.name(),
                        null,
                        null,
                        null,
                        Map.of("toss", "toss"),
                        Settings.DEFAULTS.with("tossUrl", tossServer.url().toString()),
                        null)
                .toVariables());
        variables.put("AWS_REGION", "ap-northeast-2");
        variables.put("AWS_ENDPOINT_URL", aws.url().toString());
        variables.put("AWS_EC2_METADATA_DISABLED", "true");
        variables.put("AWS_LAMBDA_INITIALIZATION_TYPE", snapStart ? "snap-start" : "on-demand");
        if (snapStart) {
            variables.put("AWS_CONTAINER_CREDENTIALS_FULL_URI", aws.url() + "/credentials");
        } else {
            variables.put("AWS_ACCESS_KEY_ID", "test");
            variables.put("AWS_SECRET_ACCESS_KEY", "test");
            variables.put("AWS_SESSION_TOKEN", "test");
        }
        return variables;
    }

    private synchronized Outcome serve(ProviderRequest call) {
        String target = call.headers().get("X-Amz-Target");
        if (target == null) {
            return Reply.json(200, credentials());
        }
        String operation = target.substring(target.indexOf('.') + 1);
        calls.add(operation);
        return Reply.json(
                200,
                operation.equals("GetSecretValue")
                        ? Json.object().put("SecretString", Rig.TOSS_SECRET)
                        : dynamoDb.answer(operation, Json.tree(call.body())));
    }

    private static JsonNode credentials() {
        Instant expiry = Instant.now().plus(Duration.ofHours(6)).truncatedTo(ChronoUnit.SECONDS);
        return Json.object()
                .put("AccessKeyId", "test")
                .put("SecretAccessKey", "test")
                .put("Token", "test")
                .put("Expiration", expiry.toString());
    }

    @Override
    public void close() {
        aws.close();
        tossServer.close();
    }
}
