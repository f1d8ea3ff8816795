package dev.hanbeon.simulators.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** What the caller sees of a call. */
public sealed interface Outcome {
    record Reply(int status, Map<String, String> headers, String body) implements Outcome {
        public static Reply json(int status, JsonNode body) {
            return text(status, "application/json", body.toString());
        }

        public static Reply text(int status, String contentType, String body) {
            return new Reply(status, Map.of("Content-Type", contentType), body);
        }

        public Reply with(String header, String value) {
            Map<String, String> more = new TreeMap<>(headers);
            more.put(header, value);
            return new Reply(status, Collections.unmodifiableMap(more), body);
        }
    }

    /** No answer arrives. The constants differ only in what {@link LoopbackServer} does with the connection. */
    enum NoReply implements Outcome {
        CLOSE,
        HANG,
        STALL_AFTER_HEADERS
    }
}
