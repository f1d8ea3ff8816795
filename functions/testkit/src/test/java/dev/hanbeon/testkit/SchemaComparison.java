package dev.hanbeon.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Enums;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares records with JSON schemas that have no references: members, types, requiredness and enum values. */
final class SchemaComparison {
    /** A schema's own name. A difference is reported under the nearest one. */
    static final String NAME = "x-name";

    private static final Map<Class<?>, String> SCALARS = Map.of(
            String.class, "string",
            Instant.class, "string/date-time",
            LocalDate.class, "string/date",
            int.class, "integer",
            Integer.class, "integer",
            long.class, "integer",
            Long.class, "integer",
            boolean.class, "boolean",
            Boolean.class, "boolean",
            BigDecimal.class, "number");

    private final Set<String> differences = new TreeSet<>();
    private final Set<Class<?>> recordsMet = new HashSet<>();

    Set<String> differences() {
        return differences;
    }

    Set<Class<?>> recordsMet() {
        return recordsMet;
    }

    void compare(String path, JsonNode schema, Class<?> record) {
        compare(path, schema, record, record);
    }

    /** @param argument what the type variable of a generic record stands for */
    void compare(String path, JsonNode schema, Type type, Class<?> argument) {
        if (type instanceof ParameterizedType map && map.getRawType() == Map.class) {
            compareTypes(path, schema, "object");
            compare(path + ".*", schema.path("additionalProperties"), map.getActualTypeArguments()[1], argument);
            return;
        }
        if (type instanceof ParameterizedType list) {
            compareTypes(path, schema, "array");
            compare(path + "[]", schema.path("items"), list.getActualTypeArguments()[0], argument);
            return;
        }
        Class<?> java = type instanceof Class<?> plain ? plain : argument;
        if (java.isRecord()) {
            compareTypes(path, schema, "object");
            compareMembers(schema.path(NAME).asText(path), schema, java, argument);
        } else {
            compareTypes(path, schema, java.isEnum() ? "string" : SCALARS.getOrDefault(java, java.getName()));
            compareValues(path, texts(schema.path("enum")), java.isEnum() ? valuesOf(java) : List.of());
        }
    }

    private void compareMembers(String path, JsonNode schema, Class<?> record, Class<?> argument) {
        recordsMet.add(record);
        JsonNode properties = schema.path("properties");
        List<String> required = texts(schema.path("required"));
        Set<String> unmatched = new HashSet<>(required);
        properties.fieldNames().forEachRemaining(unmatched::add);
        for (RecordComponent component : record.getRecordComponents()) {
            String name = component.getName();
            String member = path + "." + name;
            boolean needed = !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            unmatched.remove(name);
            if (!properties.has(name)) {
                differences.add(member + " is only in the record");
                continue;
            }
            if (needed != required.contains(name)) {
                differences.add(member + " is required only by the " + (needed ? "record" : "schema"));
            }
            compare(member, properties.get(name), component.getGenericType(), argument);
        }
        unmatched.forEach(name -> differences.add(path + "." + name + " is only in the schema"));
    }

    /** Of the formats, only those of dates choose a Java type. */
    private void compareTypes(String path, JsonNode schema, String ofRecord) {
        String format = schema.path("format").asText();
        String ofSchema = schema.path("type").asText() + (format.startsWith("date") ? "/" + format : "");
        if (!ofSchema.equals(ofRecord)) {
            differences.add(path + " is " + ofSchema + " in the schema and " + ofRecord + " in the record");
        }
    }

    private void compareValues(String path, List<String> ofSchema, List<String> ofRecord) {
        ofSchema.stream()
                .filter(value -> !ofRecord.contains(value))
                .forEach(value -> differences.add(path + " may be " + value + ", which the record lacks"));
        ofRecord.stream()
                .filter(value -> !ofSchema.contains(value))
                .forEach(value -> differences.add(path + " never has " + value + ", which the record allows"));
        if (ofSchema.size() == ofRecord.size() && ofSchema.containsAll(ofRecord) && !ofSchema.equals(ofRecord)) {
            differences.add(path + " lists its values in another order");
        }
    }

    /** As JSON spells them, without the constant that stands for a newer deployment's values. */
    private static List<String> valuesOf(Class<?> enumType) {
        return Stream.of(enumType.getEnumConstants())
                .map(value -> Enums.spelling((Enum<?>) value))
                .filter(value -> !value.equals("UNRECOGNIZED"))
                .toList();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
