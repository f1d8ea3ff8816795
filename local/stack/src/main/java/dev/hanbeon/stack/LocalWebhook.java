package dev.hanbeon.stack;

import dev.hanbeon.platform.settings.WebhookEndpoint;
import java.net.URI;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.function.BooleanSupplier;

/**
 * An endpoint of a local stack, which takes every event.
 *
 * @param url one that starts with a slash is on the stack's own port
 * @param isConfigured while it says no, the services run as if the config lacked this endpoint
 */
public record LocalWebhook(String name, String url, String secret, BooleanSupplier isConfigured) {

    public LocalWebhook(String name, String url, String secret) {
        this(name, url, secret, () -> true);
    }

    public static String newSecret() {
        byte[] key = new byte[32];
        new SecureRandom().nextBytes(key);
        return "whsec_" + Base64.getEncoder().encodeToString(key);
    }

    WebhookEndpoint endpointOf(URI stack) {
        return WebhookEndpoint.of(
                name, url.startsWith("/") ? stack.resolve(url).toString() : url, WebhookEndpoint.EVENTS);
    }

    @Override
    public String toString() {
        return name;
    }
}
