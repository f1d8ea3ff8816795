package dev.hanbeon.aws.powertools;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Secrets;
import java.time.Duration;
import java.util.Map;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.lambda.powertools.parameters.cache.CacheManager;
import software.amazon.lambda.powertools.parameters.secrets.SecretsProvider;

/** Secrets from Secrets Manager, fetched on first use and kept for five minutes. A secret's string is the key itself. */
public final class CachedSecrets implements Secrets {
    private static final Duration MAX_AGE = Duration.ofMinutes(5);

    private final SecretsProvider provider;
    private final Map<String, String> secretIds;

    /** @param secretIds a secret's name or ARN for each name that a provider declares */
    public CachedSecrets(SecretsManagerClient client, Map<String, String> secretIds) {
        CacheManager cache = new CacheManager();
        cache.setDefaultExpirationTime(MAX_AGE);
        this.provider = SecretsProvider.builder()
                .withClient(client)
                .withCacheManager(cache)
                .build();
        this.secretIds = Map.copyOf(secretIds);
    }

    @Override
    public String get(String name) {
        String secretId = requireNonNull(secretIds.get(name), () -> "This function was given no secret for " + name);
        try {
            // A key that was pasted or read from a file often ends in a newline.
            return provider.get(secretId).strip();
        } catch (SdkException e) {
            throw new PortFailure("The secret " + secretId + " could not be read", e);
        }
    }
}
