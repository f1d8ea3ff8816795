package dev.hanbeon.platform.http;

import dev.hanbeon.contracts.json.Json;
import java.util.Map;

public record Response(int status, Map<String, String> headers, String body) {
    public static Response ok(Object body) {
        return json(200, body);
    }

    public static Response json(int status, Object body) {
        return ofJsonText(status, Json.write(body));
    }

    static Response ofJsonText(int status, String body) {
        return new Response(status, Map.of("Content-Type", "application/json"), body);
    }
}
