package dev.hanbeon.client;

import dev.hanbeon.platform.ports.Transport;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operator's token from the local stack. It lasts until that stack is restarted. */
final class LocalToken implements Authorizer {
    private final AdminClient anonymous;
    private @Nullable String token;

    LocalToken(AdminClient anonymous) {
        this.anonymous = anonymous;
    }

    @Override
    public synchronized Map<String, String> headersFor(Transport.Call call) {
        if (token == null) {
            // Always the same subject, since an Idempotency-Key is scoped to its caller.
            token = anonymous
                    .post("/local/tokens", Map.of("subject", "operator", "operator", true))
                    .path("token")
                    .asText();
        }
        return Map.of("Authorization", "Bearer " + token);
    }

    @Override
    public synchronized boolean forget() {
        token = null;
        return true;
    }
}
