package dev.hanbeon.client;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operator's token from the local stack. It lasts until that stack is restarted. */
final class LocalToken implements Authorizer {
    private final ApiConnection anonymous;
    private @Nullable String token;

    LocalToken(ApiConnection anonymous) {
        this.anonymous = anonymous;
    }

    @Override
    public synchronized Map<String, String> headersFor(ApiCall call) {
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
