package dev.hanbeon.platform.ports;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One HTTP exchange with a provider. */
public interface Transport {
    /**
     * @param timeout bounds the whole exchange, the reply's body included
     * @param maxReplyBytes the reply's body is cut there, and the rest is not read
     */
    record Call(
            String method,
            URI uri,
            Map<String, String> headers,
            @Nullable String body,
            Duration timeout,
            int maxReplyBytes) {

        public Call(String method, URI uri, Map<String, String> headers, @Nullable String body, Duration timeout) {
            this(method, uri, headers, body, timeout, Integer.MAX_VALUE);
        }
        /** Leaves out the headers, which hold the secret. */
        @Override
        public String toString() {
            return method + " " + uri;
        }
    }

    record Reply(int status, String body) {}

    /** Empty when no whole reply came. The provider may have acted, and may still. */
    Optional<Reply> exchange(Call call);
}
