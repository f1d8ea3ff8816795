package dev.hanbeon.stack;

import dev.hanbeon.order.webhook.SigningKeys;
import dev.hanbeon.platform.ports.Transport;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Signs each webhook again with the real time. The stack's clock can be moved by days, and a receiver refuses a
 * timestamp that is five minutes from its own.
 *
 * @param secrets by the endpoint's URL
 */
record RealTimeSigner(Transport next, Map<URI, String> secrets) implements Transport {

    @Override
    public Optional<Transport.Reply> exchange(Transport.Call call) {
        String secret = secrets.get(call.uri());
        String webhookId = call.headers().get("webhook-id");
        if (secret == null || webhookId == null || call.body() == null) {
            return next.exchange(call);
        }
        Map<String, String> headers = new SigningKeys(secret).headers(webhookId, Instant.now(), call.body());
        return next.exchange(new Transport.Call(
                call.method(), call.uri(), headers, call.body(), call.timeout(), call.maxReplyBytes()));
    }
}
