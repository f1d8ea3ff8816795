package dev.hanbeon.platform.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Enums;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one JSON object of a request. Each mistake throws a {@link Problem} that names the field by its full path. */
public final class Fields {
    private final JsonNode object;
    private final String prefix;
    private final Set<String> asked = new HashSet<>();

    private Fields(JsonNode object, String prefix) {
        this.object = object;
        this.prefix = prefix;
    }

    /** @param path what the object is called in messages; empty for a request's body */
    public static <T> T read(JsonNode node, String path, Function<Fields, T> reader) {
        if (!node.isObject()) {
            throw Problem.invalid(path.isEmpty() ? "body" : path, "must be a JSON object");
        }
        Fields fields = new Fields(node, path.isEmpty() ? "" : path + ".");
        T value = reader.apply(fields);
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            if (!fields.asked.contains(field.getKey())) {
                throw fields.invalid(field.getKey(), "is not a field of this request");
            }
        }
        return value;
    }

    /** Whether an optional field was sent. If it was, read it: a null is then refused like any wrong type. */
    public boolean has(String name) {
        return object.has(name);
    }

    public String text(String name, Text rule) {
        return text(required(name), prefix + name, rule);
    }

    public @Nullable String optionalText(String name, Text rule) {
        return has(name) ? text(name, rule) : null;
    }

    public long integer(String name, long min, long max) {
        JsonNode node = required(name);
        if (!node.isIntegralNumber() || !node.canConvertToLong() || node.longValue() < min || node.longValue() > max) {
            throw Problem.outOfRange(prefix + name, min, max);
        }
        return node.longValue();
    }

    public @Nullable Long optionalInteger(String name, long min, long max) {
        return has(name) ? integer(name, min, max) : null;
    }

    public boolean flag(String name, boolean fallback) {
        if (!has(name)) {
            return fallback;
        }
        if (!required(name).isBoolean()) {
            throw invalid(name, "must be true or false");
        }
        return required(name).booleanValue();
    }

    public Instant time(String name) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(required(name).asText());
            // Keys hold times at a fixed width.
            if (time.getYear() < 1970 || time.getYear() > 9998) {
                throw invalid(name, "must be in the years 1970 to 9998");
            }
            return time.toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException e) {
            throw invalid(name, "must be an RFC 3339 time with an offset, such as 2027-01-31T09:00:00+09:00");
        }
    }

    public @Nullable Instant optionalTime(String name) {
        return has(name) ? time(name) : null;
    }

    public <E extends Enum<E>> E choice(String name, Class<E> choices) {
        return choose(prefix + name, required(name).asText(), choices);
    }

    public <T> T object(String name, Function<Fields, T> reader) {
        return read(required(name), prefix + name, reader);
    }

    /** A list of objects. With a {@code min} of 0 the field may be left out. */
    public <T> List<T> objects(String name, int min, int max, Function<Fields, T> reader) {
        return list(name, min, max, (node, path) -> read(node, path, reader));
    }

    /** A list of strings. With a {@code min} of 0 the field may be left out. */
    public List<String> texts(String name, int min, int max, Text rule) {
        return list(name, min, max, (node, path) -> text(node, path, rule));
    }

    /** An object whose names are the caller's own, and whose values are strings. It may be left out. */
    public Map<String, String> namedTexts(String name, int max, Text nameRule, Text rule) {
        if (!has(name)) {
            return Map.of();
        }
        JsonNode entries = required(name);
        if (!entries.isObject() || entries.size() > max) {
            throw invalid(name, "must be an object of at most " + max + " strings")
                    .withRange(0, max);
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : entries.properties()) {
            if (!nameRule.allows(entry.getKey())) {
                throw invalid(name, "must have keys of " + nameRule.description());
            }
            texts.put(entry.getKey(), text(entry.getValue(), prefix + name + "." + entry.getKey(), rule));
        }
        return Collections.unmodifiableMap(texts);
    }

    /** A problem with one of this object's fields, for the caller to throw. */
    public Problem invalid(String name, String complaint) {
        return Problem.invalid(prefix + name, complaint);
    }

    static <E extends Enum<E>> E choose(String path, String value, Class<E> choices) {
        return Enums.known(choices).stream()
                .filter(choice -> choice.name().equals(value))
                .findFirst()
                .orElseThrow(() -> Problem.invalid(path, "must be one of " + Enums.known(choices)));
    }

    private <T> List<T> list(String name, int min, int max, BiFunction<JsonNode, String, T> reader) {
        if (min == 0 && !has(name)) {
            return List.of();
        }
        JsonNode array = required(name);
        if (!array.isArray() || array.size() < min || array.size() > max) {
            throw invalid(name, "must be a list of " + min + " to " + max + " entries")
                    .withRange(min, max);
        }
        return IntStream.range(0, array.size())
                .mapToObj(i -> reader.apply(array.get(i), prefix + name + "[" + i + "]"))
                .toList();
    }

    private static String text(JsonNode node, String path, Text rule) {
        if (!node.isTextual()) {
            throw Problem.invalid(path, "must be a string");
        }
        return rule.check(path, node.textValue());
    }

    private JsonNode required(String name) {
        asked.add(name);
        JsonNode node = object.get(name);
        if (node == null || node.isNull()) {
            throw invalid(name, node == null ? "is required" : "must not be null");
        }
        return node;
    }
}
