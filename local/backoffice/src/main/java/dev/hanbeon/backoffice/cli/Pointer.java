package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One thing to show of a reply. A field is a JSON pointer without its first slash; an absent one shows as nothing. */
final class Pointer {
    public static Column<JsonNode> text(String title, String field) {
        return of(title, false, field, Pointer::plain);
    }

    public static Column<JsonNode> won(String title, String field) {
        return of(title, true, field, value -> Format.won(value.asLong()));
    }

    /** For an object of {@code currency} and {@code value}. */
    public static Column<JsonNode> foreign(String title, String field) {
        return of(title, true, field, value -> Format.foreign(Json.read(value, ForeignAmount.class)));
    }

    public static Column<JsonNode> count(String title, String field) {
        return of(title, true, field, value -> Format.number(value.asLong()));
    }

    public static Column<JsonNode> time(String title, String field) {
        return of(title + " (KST)", false, field, value -> Format.time(Instant.parse(value.asText())));
    }

    private static Column<JsonNode> of(String title, boolean right, String field, Function<JsonNode, String> format) {
        return new Column<>(title, right, row -> {
            JsonNode value = row.at("/" + field);
            return value.isMissingNode() || value.isNull() ? "" : format.apply(value);
        });
    }

    private static String plain(JsonNode value) {
        if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "no";
        }
        return value.isArray()
                ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))
                : value.asText();
    }
}
