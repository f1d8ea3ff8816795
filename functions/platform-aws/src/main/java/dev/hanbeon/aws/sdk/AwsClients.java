package dev.hanbeon.aws.sdk;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/**
 * Builds SDK clients with Hanbeon's timeouts and retries. Building one reads no profile and makes no call. Each method
 * makes a new client, which is safe for many threads and is the caller's to close.
 *
 * @param endpoint null for AWS's own
 */
@RecordBuilder
public record AwsClients(
        Region region,
        AwsCredentialsProvider credentials,
        @Nullable URI endpoint,
        SdkHttpClient http,
        List<ExecutionInterceptor> interceptors)
        implements AwsClientsBuilder.With {

    public static final int TRIES = 3;
    private static final Duration TRY_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(5);

    /** The JDK reads this once, before its first {@code HttpURLConnection}. Unset, it drops an idle one after 5 s. */
    private static final String KEEP_ALIVE_PROPERTY = "http.keepAlive.time.server";

    /** Below the minute for which the SDK's pooling clients trust an idle connection to AWS. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(50);

    public static AwsClients of(String region, AwsCredentialsProvider credentials) {
        System.getProperties().putIfAbsent(KEEP_ALIVE_PROPERTY, Long.toString(KEEP_ALIVE.toSeconds()));
        // The SDK's own timer cannot interrupt a connect, so the socket has the same limit.
        SdkHttpClient http = UrlConnectionHttpClient.builder()
                .connectionTimeout(TRY_TIMEOUT)
                .socketTimeout(TRY_TIMEOUT)
                .build();
        return new AwsClients(Region.of(region), credentials, null, http, List.of());
    }

    /** For moto or LocalStack. The credentials are dummies, so that real ones never travel there. */
    public static AwsClients forEmulator(URI endpoint, String region) {
        return of(region, StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .withEndpoint(endpoint);
    }

    public DynamoDbClient dynamoDb() {
        return build(DynamoDbClient.builder());
    }

    public EventBridgeClient eventBridge() {
        return build(EventBridgeClient.builder());
    }

    public SqsClient sqs() {
        return build(SqsClient.builder());
    }

    public SecretsManagerClient secretsManager() {
        return build(SecretsManagerClient.builder());
    }

    /** Builds a client of any service in the same way. */
    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(B builder) {
        if (endpoint != null) {
            builder.endpointOverride(endpoint);
        }
        return builder.httpClient(http)
                .region(region)
                .credentialsProvider(credentials)
                // Stated, because the mode "auto" asks the EC2 metadata service.
                .defaultsMode(DefaultsMode.STANDARD)
                .overrideConfiguration(settings -> settings.apiCallAttemptTimeout(TRY_TIMEOUT)
                        .apiCallTimeout(CALL_TIMEOUT)
                        .retryStrategy(retries())
                        .defaultProfileFile(ProfileFile.aggregator().build())
                        .executionInterceptors(interceptors)
                        .addExecutionInterceptor(Tries.COUNTER))
                .build();
    }

    private static RetryStrategy retries() {
        // The SDK's own pause after a throttle starts at a second, which a buyer would feel.
        BackoffStrategy pause = BackoffStrategy.exponentialDelay(Duration.ofMillis(25), Duration.ofMillis(200));
        return AwsRetryStrategy.standardRetryStrategy().toBuilder()
                .maxAttempts(TRIES)
                .backoffStrategy(pause)
                .throttlingBackoffStrategy(pause)
                .build();
    }
}
