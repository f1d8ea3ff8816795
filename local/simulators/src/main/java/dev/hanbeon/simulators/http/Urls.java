package dev.hanbeon.simulators.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;

/** Reads request targets and forms. */
public final class Urls {
    private Urls() {}

    /** The first value of a name in a query string or a form body. */
    public static @Nullable String parameter(String pairs, String name) {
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
