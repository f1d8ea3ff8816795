package dev.hanbeon.platform.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.contracts.ErrorCode;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Decodes the parts of a URL. Bytes that are not UTF-8 are refused, because repairing them makes two ids one. */
public final class PercentEncoding {
    /** What a lenient decoder leaves in place of such bytes. */
    private static final char REPLACEMENT = '\uFFFD';

    private PercentEncoding() {}

    /** Repeated parameters are joined with commas, as API Gateway joins them. */
    public static Map<String, String> query(String text) {
        Map<String, String> query = new LinkedHashMap<>();
        for (String pair : text.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                String name = decode("query", parts[0]);
                query.merge(name, parts.length == 1 ? "" : decode(name, parts[1]), (a, b) -> a + "," + b);
            }
        }
        return query;
    }

    public static String segment(String name, String text) {
        return decode(name, text.replace("+", "%2B"));
    }

    /** For text that a server has decoded before us, where only the traces of bad bytes are left. */
    static void refuseIfRepaired(String name, String text) {
        if (text.indexOf(REPLACEMENT) >= 0) {
            throw notUtf8(name);
        }
    }

    private static String decode(String name, String text) {
        refuseIfRepaired(name, text);
        try {
            // Latin-1 keeps each byte as one character, so the strict decoder gets the bytes as they were sent.
            String bytes = URLDecoder.decode(new String(text.getBytes(UTF_8), ISO_8859_1), ISO_8859_1);
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.getBytes(ISO_8859_1)))
                    .toString();
        } catch (IllegalArgumentException e) {
            throw new Problem(ErrorCode.INVALID_REQUEST, "The URL has a broken percent-escape.");
        } catch (CharacterCodingException e) {
            throw notUtf8(name);
        }
    }

    private static Problem notUtf8(String name) {
        return Problem.invalid(name, "is not percent-encoded UTF-8");
    }
}
