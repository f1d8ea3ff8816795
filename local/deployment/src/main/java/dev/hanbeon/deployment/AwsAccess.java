package dev.hanbeon.deployment;

import dev.hanbeon.config.Config;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sts.StsClient;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;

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

    /** Why nothing may be done to that deployment with these credentials, if there are none or they are another account's. */
    public Optional<String> refusalFor(Config config) {
        return lackOfCredentials()
                .or(() -> config.account() == null ? Optional.empty() : wrongAccount(config, identity(config)));
    }

    public Optional<String> lackOfCredentials() {
        try {
            credentials.resolveCredentials();
            return Optional.empty();
        } catch (RuntimeException e) {
            // The chain's own message lists every place that it tried, over a thousand characters.
            return Optional.of(
                    "No AWS credentials were found, or they have expired. Run aws configure or aws sso login,"
                            + " and set AWS_PROFILE if the profile is not the default one.");
        }
    }

    public GetCallerIdentityResponse identity(Config config) {
        try (StsClient sts = client(StsClient.builder(), config.region())) {
            return sts.getCallerIdentity();
        }
    }

    public static Optional<String> wrongAccount(Config config, GetCallerIdentityResponse caller) {
        return Optional.ofNullable(config.account())
                .filter(wanted -> !wanted.equals(caller.account()))
                .map(wanted -> "These credentials are for account " + caller.account()
                        + ", but the config's account is " + wanted + ". Set AWS_PROFILE, or correct the config.");
    }
}
