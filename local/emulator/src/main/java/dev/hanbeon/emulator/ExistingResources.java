package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.hanbeon.aws.sdk.AwsClients;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.CreateGlobalSecondaryIndexAction;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexUpdate;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.Target;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import software.amazon.awssdk.utils.builder.SdkBuilder;

/** Changes an emulator's tables, queues and rules in place, so that their rows and messages stay. */
final class ExistingResources implements AutoCloseable {
    private static final List<QueueAttributeName> QUEUE_SETTINGS = List.of(
            QueueAttributeName.VISIBILITY_TIMEOUT,
            QueueAttributeName.MESSAGE_RETENTION_PERIOD,
            QueueAttributeName.REDRIVE_POLICY);

    /** A template spells these parts of a resource as the SDK's builders do, but for capitals. */
    private static final ObjectMapper TO_SDK = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final DynamoDbClient tables;
    private final SqsClient queues;
    private final EventBridgeClient rules;

    ExistingResources(AwsClients emulator) {
        tables = emulator.dynamoDb();
        queues = emulator.sqs();
        rules = emulator.eventBridge();
    }

    /**
     * @param ref what {@code Ref} gives for the resource in the emulator
     * @param wanted its definition in a template, with references replaced by their values
     */
    void update(String id, String ref, JsonNode wanted) {
        JsonNode properties = wanted.path("Properties");
        switch (wanted.path("Type").asText()) {
            case "AWS::DynamoDB::Table" -> updateTable(id, ref, properties);
            case "AWS::SQS::Queue" -> updateQueue(id, ref, properties);
            case "AWS::Events::Rule" -> updateRule(properties);
            default -> requireSame(id, "name", ref, properties.path("Name").asText());
        }
    }

    @Override
    public void close() {
        tables.close();
        queues.close();
        rules.close();
    }

    private void updateTable(String id, String name, JsonNode wanted) {
        TableDescription table =
                tables.describeTable(describe -> describe.tableName(name)).table();
        requireSame(id, "keys", table.keySchema(), keysOf(wanted));
        for (JsonNode index : wanted.path("GlobalSecondaryIndexes")) {
            String indexName = index.path("IndexName").asText();
            Optional<GlobalSecondaryIndexDescription> held = table.globalSecondaryIndexes().stream()
                    .filter(candidate -> candidate.indexName().equals(indexName))
                    .findFirst();
            if (held.isPresent()) {
                requireSame(id, "keys of the index " + indexName, held.get().keySchema(), keysOf(index));
            } else {
                addIndex(name, index, wanted.path("AttributeDefinitions"));
            }
        }
    }

    private void addIndex(String table, JsonNode index, JsonNode attributes) {
        GlobalSecondaryIndexUpdate addition = GlobalSecondaryIndexUpdate.builder()
                .create(TO_SDK.convertValue(index, CreateGlobalSecondaryIndexAction.serializableBuilderClass())
                        .build())
                .build();
        List<AttributeDefinition> definitions = listOf(attributes, AttributeDefinition.serializableBuilderClass());
        tables.updateTable(update ->
                update.tableName(table).attributeDefinitions(definitions).globalSecondaryIndexUpdates(addition));
    }

    private void updateQueue(String id, String url, JsonNode wanted) {
        requireSame(
                id,
                "name",
                url.substring(url.lastIndexOf('/') + 1),
                wanted.path("QueueName").asText());
        Map<QueueAttributeName, String> settings = new EnumMap<>(QueueAttributeName.class);
        for (QueueAttributeName setting : QUEUE_SETTINGS) {
            wanted.optional(setting.toString()).ifPresent(value -> settings.put(setting, value.toString()));
        }
        queues.setQueueAttributes(set -> set.queueUrl(url).attributes(settings));
    }

    private void updateRule(JsonNode wanted) {
        String name = wanted.path("Name").asText();
        String bus = wanted.path("EventBusName").asText();
        List<Target> targets = listOf(wanted.path("Targets"), Target.serializableBuilderClass());
        rules.putRule(put -> put.name(name)
                .eventBusName(bus)
                .eventPattern(wanted.path("EventPattern").toString())
                .state(wanted.path("State").asText()));
        rules.putTargets(put -> put.rule(name).eventBusName(bus).targets(targets));
        List<String> stale = rules.listTargetsByRule(list -> list.rule(name).eventBusName(bus)).targets().stream()
                .map(Target::id)
                .filter(held -> targets.stream().map(Target::id).noneMatch(held::equals))
                .toList();
        if (!stale.isEmpty()) {
            rules.removeTargets(remove -> remove.rule(name).eventBusName(bus).ids(stale));
        }
    }

    private static List<KeySchemaElement> keysOf(JsonNode tableOrIndex) {
        return listOf(tableOrIndex.path("KeySchema"), KeySchemaElement.serializableBuilderClass());
    }

    private static <T> List<T> listOf(JsonNode parts, Class<? extends SdkBuilder<?, T>> builder) {
        return parts.valueStream()
                .map(part -> TO_SDK.convertValue(part, builder).build())
                .toList();
    }

    private static void requireSame(String id, String what, Object held, Object wanted) {
        if (!held.equals(wanted)) {
            throw new EmulatorException("The templates change the " + what + " of " + id
                    + ", which cannot be done without losing what it holds. It was left as it is."
                    + " Use the templates that made it, or restart the emulator to begin afresh.");
        }
    }
}
