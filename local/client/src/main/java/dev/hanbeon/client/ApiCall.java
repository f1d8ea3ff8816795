package dev.hanbeon.client;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One request, before it is signed. */
record ApiCall(
        String method,
        URI uri,
        Map<String, String> headers,
        @Nullable String body,
        Duration timeout) {
    @Override
    public String toString() {
        return method + " " + uri;
    }
}
