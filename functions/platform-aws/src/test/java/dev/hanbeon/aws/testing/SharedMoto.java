package dev.hanbeon.aws.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.simulators.moto.Moto;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assumptions;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ScalarAttributeType;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** One moto for all the tests in a JVM. Each test makes resources of its own. */
public record SharedMoto(AwsClients aws, DynamoDbClient dynamoDb, SqsClient sqs, EventBridgeClient eventBridge) {
    public static final String REGION = "ap-northeast-2";
    private static SharedMoto running;

    /** Skips the calling test if moto is not installed; in CI it fails instead. */
    public static synchronized SharedMoto get() {
        String python = System.getenv().getOrDefault("HANBEON_MOTO_PYTHON", "");
        if (python.isEmpty()) {
            String advice =
                    "This test needs moto. Run ./hanbeon test, or export HANBEON_MOTO_PYTHON=$(scripts/install-moto).";
            assertThat(System.getenv("CI")).withFailMessage(advice).isNotEqualTo("true");
            Assumptions.abort(advice);
        }
        if (running == null) {
            AwsClients aws = AwsClients.forEmulator(start(Path.of(python)), REGION);
            running = new SharedMoto(aws, aws.dynamoDb(), aws.sqs(), aws.eventBridge());
        }
        return running;
    }

    private static URI start(Path python) {
        try {
            Moto moto = Moto.start(python, Path.of(System.getProperty("hanbeon.home"), "local/moto/launch.py"));
            Runtime.getRuntime().addShutdownHook(new Thread(moto::close));
            return moto.url();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String newTable() {
        List<String> keys = new ArrayList<>(List.of("pk", "sk"));
        List<GlobalSecondaryIndex> indexes = new ArrayList<>();
        for (Index index : Index.values()) {
            keys.addAll(List.of(index.partitionAttribute(), index.sortAttribute()));
            indexes.add(GlobalSecondaryIndex.builder()
                    .indexName(index.indexName())
                    .keySchema(schema(index.partitionAttribute(), index.sortAttribute()))
                    .projection(projection -> projection.projectionType(ProjectionType.KEYS_ONLY))
                    .build());
        }
        String name = newName();
        dynamoDb.createTable(table -> table.tableName(name)
                .billingMode(BillingMode.PAY_PER_REQUEST)
                .keySchema(schema("pk", "sk"))
                .attributeDefinitions(keys.stream()
                        .map(key -> AttributeDefinition.builder()
                                .attributeName(key)
                                .attributeType(ScalarAttributeType.S)
                                .build())
                        .toList())
                .globalSecondaryIndexes(indexes)
                .streamSpecification(stream -> stream.streamEnabled(true).streamViewType(StreamViewType.NEW_IMAGE)));
        return name;
    }

    /** Each call of the result gives the records written since the last. */
    public Supplier<List<Record>> streamOf(String table) {
        DynamoDbStreamsClient streams = aws.build(DynamoDbStreamsClient.builder());
        String arn = dynamoDb.describeTable(describe -> describe.tableName(table))
                .table()
                .latestStreamArn();
        String shard = streams.describeStream(describe -> describe.streamArn(arn))
                .streamDescription()
                .shards()
                .get(0)
                .shardId();
        AtomicReference<String> position = new AtomicReference<>(streams.getShardIterator(
                        get -> get.streamArn(arn).shardId(shard).shardIteratorType(ShardIteratorType.TRIM_HORIZON))
                .shardIterator());
        return () -> {
            var batch = streams.getRecords(get -> get.shardIterator(position.get()));
            position.set(batch.nextShardIterator());
            return batch.records();
        };
    }

    /** Returns its URL. */
    public String newQueue() {
        return newQueue(newName());
    }

    public String newQueue(String name) {
        return sqs.createQueue(queue -> queue.queueName(name)).queueUrl();
    }

    public String newBus() {
        String name = newName();
        eventBridge.createEventBus(bus -> bus.name(name));
        return name;
    }

    /** Returns the URL of a new queue that gets this kind of event. */
    public String subscribe(String bus, String source, String detailType) {
        return subscribe(newQueue(), bus, source, detailType);
    }

    /** Returns the queue's URL. */
    public String subscribe(String url, String bus, String source, String detailType) {
        String arn = sqs.getQueueAttributes(get -> get.queueUrl(url).attributeNames(QueueAttributeName.QUEUE_ARN))
                .attributes()
                .get(QueueAttributeName.QUEUE_ARN);
        String name = newName();
        eventBridge.putRule(rule -> rule.name(name)
                .eventBusName(bus)
                .eventPattern(Json.write(Map.of("source", List.of(source), "detail-type", List.of(detailType)))));
        eventBridge.putTargets(put -> put.rule(name)
                .eventBusName(bus)
                .targets(target -> target.id("queue").arn(arn)));
        return url;
    }

    public List<Message> receive(String queueUrl) {
        return sqs.receiveMessage(receive -> receive.queueUrl(queueUrl)
                        .maxNumberOfMessages(10)
                        .messageAttributeNames("All")
                        .messageSystemAttributeNames(MessageSystemAttributeName.ALL))
                .messages();
    }

    /** Returns its ARN. */
    public String newSecret(String value) {
        try (var client = aws.secretsManager()) {
            return client.createSecret(secret -> secret.name(newName()).secretString(value))
                    .arn();
        }
    }

    private static String newName() {
        return "test-" + UUID.randomUUID();
    }

    private static List<KeySchemaElement> schema(String partition, String sort) {
        return List.of(
                KeySchemaElement.builder()
                        .attributeName(partition)
                        .keyType(KeyType.HASH)
                        .build(),
                KeySchemaElement.builder()
                        .attributeName(sort)
                        .keyType(KeyType.RANGE)
                        .build());
    }
}
