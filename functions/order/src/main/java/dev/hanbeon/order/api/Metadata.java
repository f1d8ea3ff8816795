package dev.hanbeon.order.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Text;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The caller's own strings on an order and on its lines. They are kept exactly as sent. */
final class Metadata {
    /**
     * Of an order and all its lines, as JSON. The widest event is about 100 KB without it, and EventBridge takes 256 KB.
     */
    private static final int MAX_ORDER_BYTES = 32 * 1024;

    private static final int MAX_ENTRIES = 20;
    private static final String FIELD = "metadata";
    private static final Text KEY = Text.line(40).spelled(UnaryOperator.identity());
    private static final Text VALUE = Text.lines(255).orEmpty();

    private int bytes;

    /** Null if there is none. One instance reads all of an order's, and counts them together. */
    @Nullable
    Map<String, String> read(Fields holder) {
        Map<String, String> entries = holder.namedTexts(FIELD, MAX_ENTRIES, KEY, VALUE);
        if (entries.isEmpty()) {
            return null;
        }
        bytes += Json.write(entries).getBytes(UTF_8).length;
        if (bytes > MAX_ORDER_BYTES) {
            throw holder.invalid(
                    FIELD, "takes the metadata of the order and its lines past " + MAX_ORDER_BYTES + " bytes of JSON");
        }
        return entries;
    }
}
