package dev.hanbeon.aws.dynamo;

import dev.hanbeon.platform.store.Write;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

/** A commit's writes as DynamoDB's conditional requests. */
final class Writes {
    /** DynamoDB refuses an empty map of values, so a condition without any has null. */
    private record Condition(
            String expression,
            Map<String, String> names,
            @Nullable Map<String, AttributeValue> values) {
        static Condition of(Write write) {
            return write.expectedVersion() == Write.ABSENT
                    ? new Condition("attribute_not_exists(#pk)", Map.of("#pk", Items.PK), null)
                    : new Condition(
                            "#version = :read",
                            Map.of("#version", Items.VERSION),
                            Map.of(":read", Items.number(write.expectedVersion())));
        }
    }

    private Writes() {}

    static PutItemRequest.Builder alone(String table, Write.Put write) {
        Condition condition = Condition.of(write);
        return PutItemRequest.builder()
                .tableName(table)
                .item(Items.of(write.row()))
                .conditionExpression(condition.expression())
                .expressionAttributeNames(condition.names())
                .expressionAttributeValues(condition.values());
    }

    static TransactWriteItem inTransaction(String table, Write write) {
        Condition condition = Condition.of(write);
        if (write instanceof Write.Put whole) {
            return TransactWriteItem.builder()
                    .put(put -> put.tableName(table)
                            .item(Items.of(whole.row()))
                            .conditionExpression(condition.expression())
                            .expressionAttributeNames(condition.names())
                            .expressionAttributeValues(condition.values()))
                    .build();
        }
        if (write instanceof Write.Delete) {
            return TransactWriteItem.builder()
                    .delete(delete -> delete.tableName(table)
                            .key(Items.of(write.key()))
                            .conditionExpression(condition.expression())
                            .expressionAttributeNames(condition.names())
                            .expressionAttributeValues(condition.values()))
                    .build();
        }
        return TransactWriteItem.builder()
                .conditionCheck(check -> check.tableName(table)
                        .key(Items.of(write.key()))
                        .conditionExpression(condition.expression())
                        .expressionAttributeNames(condition.names())
                        .expressionAttributeValues(condition.values()))
                .build();
    }
}
