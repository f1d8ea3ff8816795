package dev.hanbeon.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code limit} and {@code cursor} of a list request. A cursor is a mark of its list and a sort key, encoded so that
 * it looks opaque. The mark catches mistakes and guards nothing: no sort key leads out of the list that was asked for.
 */
public record Paging(int limit, @Nullable String next) {
    static final String LIMIT = "limit";
    static final String CURSOR = "cursor";

    private static final int DEFAULT_LIMIT = 20;
    private static final int MAX_LIMIT = 100;
    private static final int MARK_CHARS = 12;
    private static final Text ANY = new Text(value -> true, "text");
    private static final Text LIMIT_FORM = Text.matching("[1-9]\\d{0,2}", "a whole number");
    private static final Text CURSOR_FORM =
            Text.matching("[A-Za-z0-9_-]{2,400}", "the `next` of an earlier page of this list, with the same filters");
    private static final Text SORT_KEY = Text.line(300);

    public static Paging of(Request request) {
        return new Paging(
                request.query(LIMIT, ANY).map(Paging::limitOf).orElse(DEFAULT_LIMIT),
                request.query(CURSOR, CURSOR_FORM)
                        .map(cursor -> sortKeyOf(cursor, markOf(request)))
                        .orElse(null));
    }

    /** The page of a whole partition, in ascending order. */
    public Range oldestFirst(String partition) {
        return Range.of(partition, limit).resume(next);
    }

    public Range newestFirst(String partition) {
        return Range.of(partition, limit).reversed().resume(next);
    }

    /** The page of the work lists of these statuses as one, oldest first. */
    public <T extends Stored> Page<T> work(Ports ports, RowType<T> type, String kind, List<String> statuses) {
        return ports.rows().work(type, kind, statuses, limit, next);
    }

    /**
     * Turns the {@code next} of a {@link Page} into a cursor. Every paged route's reply passes through here, so no list
     * can give out a cursor that another would take.
     */
    static Response withCursor(Request request, Response response) {
        if (!(Json.tree(response.body()) instanceof ObjectNode page) || !page.has("next")) {
            return response;
        }
        byte[] cursor = (markOf(request) + page.get("next").asText()).getBytes(UTF_8);
        return Response.ok(
                page.put("next", Base64.getUrlEncoder().withoutPadding().encodeToString(cursor)));
    }

    private static String markOf(Request request) {
        return request.listFingerprint().substring(0, MARK_CHARS);
    }

    private static int limitOf(String text) {
        if (!LIMIT_FORM.allows(text) || Integer.parseInt(text) > MAX_LIMIT) {
            throw Problem.outOfRange(LIMIT, 1, MAX_LIMIT);
        }
        return Integer.parseInt(text);
    }

    private static String sortKeyOf(String cursor, String mark) {
        String decoded;
        try {
            decoded = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
        } catch (IllegalArgumentException e) {
            throw notOfThisList();
        }
        if (!decoded.startsWith(mark) || !SORT_KEY.allows(decoded.substring(MARK_CHARS))) {
            throw notOfThisList();
        }
        return decoded.substring(MARK_CHARS);
    }

    private static Problem notOfThisList() {
        return Problem.invalid(CURSOR, "must be " + CURSOR_FORM.description());
    }
}
