package dev.hanbeon.bench.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;

/**
 * The yardstick for a cold start: the confirm function's calls and nothing else. It has no logging, no JSON library
 * and no logic, and runs with only the SDK beside it, so it must stay one class that uses nothing of Hanbeon's.
 */
public final class BareHandler implements RequestStreamHandler {
    private final SdkHttpClient http = UrlConnectionHttpClient.create();
    private final DynamoDbClient dynamoDb = DynamoDbClient.builder()
            .httpClient(http)
            .region(Region.of(System.getenv("AWS_REGION")))
            .credentialsProvider(EnvironmentVariableCredentialsProvider.create())
            .build();
    private final SecretsManagerClient secrets = SecretsManagerClient.builder()
            .httpClient(http)
            .region(Region.of(System.getenv("AWS_REGION")))
            .credentialsProvider(EnvironmentVariableCredentialsProvider.create())
            .build();
    private final HttpClient toss =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The event is two lines: the payment row's partition key, and the body for Toss. */
    @Override
    public void handleRequest(InputStream input, OutputStream output, Context context) throws IOException {
        List<String> event = new String(input.readAllBytes(), UTF_8).lines().toList();
        String secret = secrets.getSecretValue(get -> get.secretId("toss")).secretString();
        String order = event.get(0);

        Put claim = rewrite(read(order, "payment"));
        Map<String, AttributeValue> unusedMark = read("switch", "restore");
        dynamoDb.putItem(put -> put.tableName(claim.tableName())
                .item(claim.item())
                .conditionExpression(claim.conditionExpression())
                .expressionAttributeValues(claim.expressionAttributeValues()));
        int status = confirm(secret, event.get(1));
        Map<String, AttributeValue> row = read(order, "payment");
        Map<String, AttributeValue> unusedRefund = read(order, "refund");
        dynamoDb.transactWriteItems(write ->
                write.transactItems(List.of(rewrite(row), copy(row, "money"), copy(row, "outbox")).stream()
                        .map(put -> TransactWriteItem.builder().put(put).build())
                        .toList()));
        output.write(("{\"statusCode\": " + status + "}").getBytes(UTF_8));
    }

    private Map<String, AttributeValue> read(String partitionKey, String sortKey) {
        Map<String, AttributeValue> key =
                Map.of("pk", AttributeValue.fromS(partitionKey), "sk", AttributeValue.fromS(sortKey));
        return dynamoDb.getItem(get -> get.tableName("payment").key(key).consistentRead(true))
                .item();
    }

    private int confirm(String secret, String body) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(System.getenv("HANBEON_SETTING_TOSS_URL") + "/v1/payments/confirm"))
                .header("Authorization", "Basic " + Base64.getEncoder().encodeToString((secret + ":").getBytes(UTF_8)))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        try {
            return toss.send(request, HttpResponse.BodyHandlers.ofString(UTF_8)).statusCode();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    private static Put rewrite(Map<String, AttributeValue> row) {
        return Put.builder()
                .tableName("payment")
                .item(row)
                .conditionExpression("version = :read")
                .expressionAttributeValues(Map.of(":read", requireNonNull(row.get("version"))))
                .build();
    }

    private static Put copy(Map<String, AttributeValue> row, String sortKey) {
        Map<String, AttributeValue> item = new HashMap<>(row);
        item.put("sk", AttributeValue.fromS(sortKey));
        return Put.builder()
                .tableName("payment")
                .item(item)
                .conditionExpression("attribute_not_exists(pk)")
                .build();
    }
}
