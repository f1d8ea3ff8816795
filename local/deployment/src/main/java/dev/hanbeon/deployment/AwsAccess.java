package dev.hanbeon.deployment;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.regions.Region;

/** @param endpoint null for AWS itself, or whatever {@code AWS_ENDPOINT_URL} names */
public record AwsAccess(
        AwsCredentialsProvider credentials, @Nullable URI endpoint) {
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(15);

    public static AwsAccess usual() {
        return new AwsAccess(DefaultCredentialsProvider.builder().build(), null);
    }

    public <B extends AwsClientBuilder<B, C>, C> C client(B builder, String region) {
        if (endpoint != null) {
            builder.endpointOverride(endpoint);
        }
        return builder.region(Region.of(region))
                .credentialsProvider(credentials)
                .overrideConfiguration(calls -> calls.apiCallTimeout(CALL_TIMEOUT))
                .build();
    }
}
