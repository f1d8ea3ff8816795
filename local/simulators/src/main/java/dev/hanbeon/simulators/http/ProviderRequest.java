package dev.hanbeon.simulators.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP request to a simulator. Header names match in any case.
 *
 * @param target the path and query as sent, such as {@code /v1/transactions?limit=5}
 */
public record ProviderRequest(String method, String target, Map<String, String> headers, String body) {
    public ProviderRequest {
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(headers);
        headers = Collections.unmodifiableMap(anyCase);
    }

    /** The value of {@code Authorization} for a secret key of Toss's. */
    public static String basicAuth(String secretKey) {
        return "Basic " + Base64.getEncoder().encodeToString((secretKey + ":").getBytes(UTF_8));
    }

    public String path() {
        int query = target.indexOf('?');
        return query < 0 ? target : target.substring(0, query);
    }

    public @Nullable String parameter(String name) {
        return valueIn(target.substring(path().length()), name);
    }

    public String parameter(String name, String otherwise) {
        return Objects.requireNonNullElse(parameter(name), otherwise);
    }

    public @Nullable String formField(String name) {
        return valueIn(body, name);
    }

    /** Empty when there is none. */
    public String bearerToken() {
        String authorization = headers.getOrDefault("Authorization", "");
        return authorization.startsWith("Bearer ") ? authorization.substring("Bearer ".length()) : "";
    }

    /** Leaves out the headers and body, which hold credentials. */
    @Override
    public String toString() {
        return method + " " + target;
    }

    /** The first value of a name in a query string or a form body. */
    private static @Nullable String valueIn(String pairs, String name) {
        for (String pair : pairs.split("[?&]", -1)) {
            if (pair.startsWith(name + "=")) {
                return decode(pair.substring(name.length() + 1));
            }
        }
        return null;
    }

    /** Text that is not valid percent-encoding is kept, and then matches no key or date. */
    public static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException malformed) {
            return text;
        }
    }
}
