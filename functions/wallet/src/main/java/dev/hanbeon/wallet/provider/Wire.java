package dev.hanbeon.wallet.provider;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one way from the stores' libraries to the transport port. */
public final class Wire {
    /** Short, because a lookup at Google takes up to three calls and Pub/Sub waits 10 s by default. */
    private static final Duration LONGEST_CALL = Duration.ofSeconds(5);

    private static final Duration TIME_TO_RECORD = Duration.ofSeconds(3);

    private Wire() {}

    public static Transport.Reply exchange(
            Ports ports, String method, String url, Map<String, String> headers, @Nullable String body)
            throws IOException {
        if (!ports.deadline().covers(LONGEST_CALL.plus(TIME_TO_RECORD))) {
            throw new IOException("No time is left for a call");
        }
        return ports.transport()
                .exchange(new Transport.Call(method, URI.create(url), headers, body, LONGEST_CALL))
                .orElseThrow(() -> new IOException("No reply came"));
    }
}
