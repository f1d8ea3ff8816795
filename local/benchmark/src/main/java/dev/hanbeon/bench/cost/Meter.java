package dev.hanbeon.bench.cost;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.aws.dynamo.DynamoStore;
import dev.hanbeon.aws.events.EventBridgeBus;
import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.stack.cloud.Cloud;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkPlugin;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;

/**
 * Puts the real SDK and adapters under every function, and counts the requests that they send. What AWS itself sends,
 * to queues and to functions, is counted as if nothing were batched.
 */
final class Meter implements Faults, AutoCloseable {
    /** EventBridge sends the message, and Lambda receives and deletes it. */
    private static final int SQS_REQUESTS_PER_MESSAGE = 3;

    private static final int EVENT_BYTES = 64 * 1024;
    private static final double GIGABYTES = 1;

    /** Real time must not matter here: on a busy machine a try that timed out would be counted twice. */
    private static final SdkPlugin PATIENT = client -> client.overrideConfiguration(
            settings -> settings.apiCallAttemptTimeout(Duration.ofHours(1)).apiCallTimeout(Duration.ofHours(1)));

    private final DynamoWire tables;
    private final Cloud cloud;
    private final DynamoDbClient dynamoDb;
    private final EventBridgeClient eventBridge;
    private int events;
    private int relayed;
    private int messages;
    private int apiRequests;
    private int sweeps;
    private Duration running = Duration.ZERO;

    Meter(Cloud cloud) {
        this.cloud = cloud;
        tables = new DynamoWire(cloud::table);
        AwsClients aws = AwsClients.forEmulator(URI.create("http://127.0.0.1"), Prices.LIST.region());
        dynamoDb = aws.withHttp(new InProcessHttp(tables::answer))
                .build(DynamoDbClient.builder().addPlugin(PATIENT));
        eventBridge = aws.withHttp(new InProcessHttp((operation, request) -> putEvents(request)))
                .build(EventBridgeClient.builder().addPlugin(PATIENT));
    }

    /** Counts from now on. */
    void attachTo(Rig rig) {
        rig.use(this);
        rig.onInvocation(this::ran);
    }

    @Override
    public Ports ports(Lambda lambda, Ports ports) {
        return ports.withStore(new DynamoStore(dynamoDb, lambda.service()))
                .withBus(new EventBridgeBus(eventBridge, "bench"));
    }

    @Override
    public List<Duration> message(Lambda consumer, Bus.Entry event) {
        messages++;
        return ONCE;
    }

    private void ran(Lambda lambda, Duration time) {
        if (lambda.function().trigger() instanceof Trigger.Schedule) {
            sweeps++;
        } else {
            apiRequests += lambda.function().trigger() instanceof Trigger.Http ? 1 : 0;
            running = running.plus(time);
        }
    }

    Usage usage() {
        return new Usage(
                writeUnits().values().stream().mapToInt(Integer::intValue).sum(),
                tables.readUnits(),
                events,
                messages * SQS_REQUESTS_PER_MESSAGE,
                apiRequests + relayed + messages + sweeps,
                apiRequests);
    }

    /** Of every function but the sweeps. */
    double gbSeconds() {
        return running.toMillis() / 1000.0 * GIGABYTES;
    }

    Map<String, Integer> writeUnits() {
        return tables.writeUnits();
    }

    private JsonNode putEvents(JsonNode request) {
        ObjectNode reply = Json.object();
        for (JsonNode entry : request.path("Entries")) {
            String detail = entry.path("Detail").asText();
            events += 1 + detail.getBytes(UTF_8).length / EVENT_BYTES;
            reply.withArray("/Entries").addObject().put("EventId", "event-" + ++relayed);
            cloud.publish(new Bus.Entry(
                    entry.path("Source").asText(),
                    entry.path("DetailType").asText(),
                    Instant.ofEpochSecond(entry.path("Time").asLong()),
                    detail));
        }
        return reply;
    }

    @Override
    public void close() {
        dynamoDb.close();
        eventBridge.close();
    }
}
