package dev.hanbeon.web;

import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Request;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A request as it arrived.
 *
 * @param target the path and query, still percent-encoded
 * @param headers by lower-case name
 * @param body reads the body, once, so that a request which is refused earlier is never read
 */
public record Incoming(String method, String target, Map<String, String> headers, Supplier<byte[]> body) {
    public String path() {
        return target.split("\\?", 2)[0];
    }

    public <T> T fields(Function<Fields, T> reader) {
        return request().body(reader);
    }

    public Request request() {
        return new Request(method + " " + path(), Map.of(), Map.of(), headers, body.get(), null);
    }
}
