package dev.hanbeon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** A buyer or an operator who has passed the authorizer. */
public record Caller(Channel channel) {
    /** Carries a request to whatever is under test. */
    public interface Channel {
        Reply send(String method, String target, Map<String, String> headers, byte[] body);
    }

    public Reply get(String target) {
        return send("GET", target, Map.of(), new byte[0]);
    }

    public Reply put(String target, String json) {
        return send("PUT", target, Map.of(), json.getBytes(UTF_8));
    }

    public Reply post(String target, String json) {
        return send("POST", target, Map.of(), json.getBytes(UTF_8));
    }

    public Reply post(String target, String idempotencyKey, String json) {
        return send("POST", target, Map.of("Idempotency-Key", idempotencyKey), json.getBytes(UTF_8));
    }

    public Reply send(String method, String target, Map<String, String> headers, byte[] body) {
        return channel.send(method, target, headers, body);
    }
}
