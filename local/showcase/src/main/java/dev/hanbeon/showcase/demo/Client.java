package dev.hanbeon.showcase.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Transport;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One caller of the local stack, over HTTP. */
public final class Client {
    private static final Duration TIMEOUT = Duration.ofSeconds(40);

    public record Answer(String call, int status, JsonNode json) {
        public JsonNode expect(int expected) {
            Surprise.unless(status == expected, call + " answers " + expected + ", not " + status + " " + json);
            return json;
        }
    }

    private final Transport http;
    private final URI url;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final String token;

    public Client(Transport http, URI url, String subject, boolean operator) {
        this.http = http;
        this.url = url;
        JsonNode grant = post("/local/tokens", Map.of("subject", subject, "operator", operator))
                .expect(200);
        token = grant.path("token").asText();
        headers.put("Authorization", "Bearer " + token);
    }

    public String token() {
        return token;
    }

    public Answer get(String path) {
        return send("GET", path, null);
    }

    Answer put(String path, Map<String, ?> body) {
        return send("PUT", path, Json.write(body));
    }

    public Answer post(String path, Map<String, ?> body) {
        return send("POST", path, Json.write(body));
    }

    private Answer send(String method, String path, @Nullable String body) {
        Map<String, String> all = new LinkedHashMap<>(headers);
        all.put("Content-Type", "application/json");
        all.put("Idempotency-Key", UUID.randomUUID().toString());
        String call = method + " " + path;
        Transport.Reply reply = http.exchange(new Transport.Call(method, url.resolve(path), all, body, TIMEOUT))
                .orElseThrow(() -> new Surprise(call + " got no answer"));
        return new Answer(call, reply.status(), Json.tree(reply.body()));
    }
}
