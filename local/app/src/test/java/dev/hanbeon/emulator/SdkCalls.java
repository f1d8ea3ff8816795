package dev.hanbeon.emulator;

import dev.hanbeon.stack.cloud.Lambda;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.interceptor.SdkExecutionAttribute;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequest;

/** Records what each function, and the poller that works under its role, asks of AWS, in IAM's terms. */
final class SdkCalls {
    /** @param context the condition keys that the request sets */
    record Access(Lambda lambda, String action, String resource, Map<String, String> context) {
        Access(Lambda lambda, String action, String resource) {
            this(lambda, action, resource, Map.of());
        }
    }

    private final Set<Access> seen = ConcurrentHashMap.newKeySet();
    private final Map<String, String> arns = new ConcurrentHashMap<>();
    private final EmulatedDeployment deployment;

    SdkCalls(EmulatedDeployment deployment) {
        this.deployment = deployment;
    }

    Set<Access> seen() {
        return Set.copyOf(seen);
    }

    ExecutionInterceptor recorderFor(Lambda lambda) {
        return new ExecutionInterceptor() {
            @Override
            public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
                String operation = attributes.getAttribute(SdkExecutionAttribute.OPERATION_NAME);
                accessesOf(lambda, operation, context.request()).forEach(seen::add);
            }
        };
    }

    private Stream<Access> accessesOf(Lambda lambda, String operation, SdkRequest request) {
        if (request instanceof TransactWriteItemsRequest transaction) {
            return transaction.transactItems().stream().map(item -> accessOf(lambda, item));
        }
        if (request instanceof BatchGetItemRequest batch) {
            return batch.requestItems().keySet().stream()
                    .map(table -> new Access(lambda, "dynamodb:BatchGetItem", arnOf(table)));
        }
        if (request instanceof PutEventsRequest put) {
            return put.entries().stream()
                    .map(entry -> new Access(
                            lambda,
                            "events:PutEvents",
                            arnOf(entry.eventBusName()),
                            Map.of("events:source", entry.source(), "events:detail-type", entry.detailType())));
        }
        Optional<String> queue = request.getValueForField("QueueUrl", String.class);
        if (queue.isPresent()) {
            // IAM has no actions of their own for SQS's batch calls.
            return Stream.of(new Access(lambda, "sqs:" + operation.replace("Batch", ""), arnOf(queue.get())));
        }
        if (request instanceof GetRecordsRequest) {
            // An iterator is opaque. It is of the stream that the function asked for one on.
            return seen().stream()
                    .filter(access ->
                            access.lambda().equals(lambda) && access.action().equals("dynamodb:GetShardIterator"))
                    .map(access -> new Access(lambda, "dynamodb:GetRecords", access.resource()));
        }
        String index = request.getValueForField("IndexName", String.class)
                .map(name -> "/index/" + name)
                .orElse("");
        String resource = request.getValueForField("TableName", String.class)
                .map(table -> arnOf(table) + index)
                .or(() -> request.getValueForField("StreamArn", String.class))
                .orElse("a resource that this recorder cannot name");
        return Stream.of(new Access(lambda, "dynamodb:" + operation, resource));
    }

    /** IAM judges a transaction by its items. */
    private Access accessOf(Lambda lambda, TransactWriteItem item) {
        if (item.put() != null) {
            return new Access(lambda, "dynamodb:PutItem", arnOf(item.put().tableName()));
        }
        if (item.update() != null) {
            return new Access(lambda, "dynamodb:UpdateItem", arnOf(item.update().tableName()));
        }
        return item.delete() != null
                ? new Access(lambda, "dynamodb:DeleteItem", arnOf(item.delete().tableName()))
                : new Access(
                        lambda,
                        "dynamodb:ConditionCheckItem",
                        arnOf(item.conditionCheck().tableName()));
    }

    private static String lastPartOf(String nameOrUrl) {
        return nameOrUrl.substring(nameOrUrl.lastIndexOf('/') + 1);
    }

    String arnOf(String nameOrUrl) {
        Provisioned names = deployment.provisioned();
        return arns.computeIfAbsent(
                nameOrUrl,
                unused -> Stream.of("AWS::DynamoDB::Table", "AWS::SQS::Queue", "AWS::Events::EventBus")
                        .flatMap(names::resources)
                        .filter(resource ->
                                lastPartOf(names.attribute(resource, "Ref")).equals(lastPartOf(nameOrUrl)))
                        .map(resource -> names.attribute(resource, "Arn"))
                        .findFirst()
                        .orElse(nameOrUrl));
    }
}
