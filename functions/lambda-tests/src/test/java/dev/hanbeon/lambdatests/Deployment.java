package dev.hanbeon.lambdatests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.aws.testing.SharedMoto;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.ConsumerQueues;
import dev.hanbeon.platform.declare.FunctionEnvironment;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.QueueNames;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.run.Router;
import dev.hanbeon.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.sqs.model.Message;

/** The services' resources on moto, with a test in the part of Lambda's triggers. Few functions run at a time. */
final class Deployment implements AutoCloseable {
    static final String STAGE = "jar-test";
    private static final int MAX_RUNNING = 6;

    private record Resources(String table, Supplier<List<Record>> stream, String deadLetters) {}

    private record Name(Service service, String function) {}

    private final SharedMoto moto = SharedMoto.get();
    private final String bus = moto.newBus();
    private final String queuePrefix = "test-" + UUID.randomUUID().toString().substring(0, 8) + "-";
    private final Map<Service, Resources> resources = new HashMap<>();
    private final Map<Name, String> queues = new HashMap<>();
    private final Map<Name, RunningFunction> running = new LinkedHashMap<>(MAX_RUNNING, 1, true);
    private final List<JsonNode> output = new ArrayList<>();
    private final ConsumerQueues consumerQueues;
    private final Router router;
    private final Settings settings;
    private final String secret;
    private final Path folder;

    /** @param secretValue the Toss key, or the wallet's secret */
    Deployment(List<Service> services, Settings settings, String secretValue, Path folder) {
        this.router = new Router(services);
        this.settings = settings;
        this.secret = moto.newSecret(secretValue + "\n");
        this.folder = folder;
        for (Service service : services) {
            String table = moto.newTable();
            resources.put(
                    service,
                    new Resources(
                            table,
                            moto.streamOf(table),
                            moto.newQueue(queuePrefix + QueueNames.ofDeadLetters(service.name()))));
            for (FunctionSpec function : service.functions()) {
                if (function.trigger() instanceof Trigger.OnEvent<?> consumer) {
                    queues.put(
                            new Name(service, function.name()),
                            moto.subscribe(
                                    moto.newQueue(queuePrefix
                                            + QueueNames.ofConsumer(service.name() + "/" + function.name())),
                                    bus,
                                    consumer.type().source(),
                                    consumer.type().name()));
                }
            }
        }
        String anyUrl = resources.get(services.get(0)).deadLetters();
        this.consumerQueues =
                ConsumerQueues.of(anyUrl.substring(0, anyUrl.lastIndexOf('/') + 1) + queuePrefix, services);
    }

    /** Returns the body of a reply with this status. */
    JsonNode http(String method, String path, String body, int status) throws Exception {
        return http(method, path, Map.of(), body, status);
    }

    JsonNode http(String method, String path, Map<String, String> headers, String body, int status) throws Exception {
        Router.Match match = router.match(method, path);
        JsonNode reply = invoke(match.service(), match.function().name(), AwsEvents.http(match, path, headers, body));
        assertThat(reply.path("statusCode").asInt())
                .as("%s after %s", reply, output)
                .isEqualTo(status);
        return Json.tree(reply.path("body").asText());
    }

    void relay(Service service) throws Exception {
        invoke(
                service,
                "relay",
                AwsEvents.stream(resources.get(service).stream().get()));
    }

    void deliver(Service service, String consumer) throws Exception {
        deliver(service, consumer, queues.get(new Name(service, consumer)));
    }

    void drain(Service ops, Service from) throws Exception {
        deliver(ops, "drain", resources.get(from).deadLetters());
    }

    private void deliver(Service service, String consumer, String url) throws Exception {
        List<Message> messages = moto.receive(url);
        assertThat(messages).as("messages for " + consumer).isNotEmpty();
        assertThat(invoke(service, consumer, AwsEvents.queue(url, messages)).required("batchItemFailures"))
                .as("%s", output)
                .isEmpty();
    }

    void enqueue(Service service, String consumer, String body) {
        moto.sqs()
                .sendMessage(send ->
                        send.queueUrl(queues.get(new Name(service, consumer))).messageBody(body));
    }

    List<Message> waiting(Service service, String consumer) {
        return moto.receive(queues.get(new Name(service, consumer)));
    }

    /** Every log line and metric so far. */
    List<JsonNode> output() {
        return output;
    }

    /** Of each function that is running. Empty on a system that does not say. */
    List<Long> peakResidentKilobytes() throws IOException {
        List<Long> peaks = new ArrayList<>();
        for (RunningFunction function : running.values()) {
            function.peakResidentKilobytes().ifPresent(peaks::add);
        }
        return peaks;
    }

    JsonNode invoke(Service service, String functionName, JsonNode event) throws Exception {
        RunningFunction function = function(new Name(service, functionName));
        JsonNode reply = function.invoke(event);
        output.addAll(function.newLines());
        return reply;
    }

    private RunningFunction function(Name name) throws IOException {
        if (!running.containsKey(name)) {
            if (running.size() == MAX_RUNNING) {
                running.remove(running.keySet().iterator().next()).close();
            }
            Resources own = resources.get(name.service());
            FunctionEnvironment environment = new FunctionEnvironment(
                    STAGE,
                    FunctionEnvironment.classOf(name.service()),
                    name.function(),
                    own.table(),
                    bus,
                    queues.get(name),
                    own.deadLetters(),
                    Map.of("toss", secret, "wallet", secret),
                    settings,
                    name.service().function(name.function()).knowsConsumers() ? consumerQueues : null);
            running.put(name, new RunningFunction(name.service(), environment, folder));
        }
        return running.get(name);
    }

    @Override
    public void close() throws IOException {
        for (RunningFunction function : running.values()) {
            function.close();
        }
    }
}
