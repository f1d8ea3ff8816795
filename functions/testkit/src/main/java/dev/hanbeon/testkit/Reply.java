package dev.hanbeon.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Response;
import java.util.Map;

/** An HTTP reply, parsed for assertions. */
public record Reply(int status, Map<String, String> headers, JsonNode json) {
    public static Reply of(Response response) {
        return new Reply(response.status(), response.headers(), Json.tree(response.body()));
    }

    /** The value at a JSON pointer without its first slash, such as {@code lines/0/sku}; empty if there is none. */
    public String text(String pointer) {
        return json.at("/" + pointer).asText();
    }

    public long number(String pointer) {
        JsonNode value = json.at("/" + pointer);
        if (!value.isIntegralNumber()) {
            throw new AssertionError(pointer + " is not a whole number in " + json);
        }
        return value.longValue();
    }

    public Reply expect(int expected) {
        if (status != expected) {
            throw new AssertionError("Expected " + expected + " but got " + status + " " + json);
        }
        return this;
    }

    public Reply expect(ErrorCode code) {
        if (!text("code").equals(code.name())) {
            throw new AssertionError("Expected " + code + " but got " + status + " " + json);
        }
        return expect(code.status());
    }
}
