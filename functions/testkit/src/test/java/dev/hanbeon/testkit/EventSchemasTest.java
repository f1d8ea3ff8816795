package dev.hanbeon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.Envelope;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EventSchemasTest {
    static List<EventType<?>> events() {
        return EventType.ALL;
    }

    @ParameterizedTest
    @MethodSource("events")
    void theSchemaAndTheRecordHaveTheSameFieldsTypesAndRequiredness(EventType<?> event) throws IOException {
        JsonNode schema;
        try (InputStream file = EventType.class.getResourceAsStream("/schemas/" + event.name() + ".json")) {
            schema = Json.tree(new String(file.readAllBytes(), UTF_8));
        }

        assertThat(schema.at("/properties/type/const").asText()).isEqualTo(event.name());
        assertThat(schema.at("/properties/schemaVersion/const").asInt()).isEqualTo(event.schemaVersion());
        assertAgree(event.name(), schema, Envelope.class, event.record());
    }

    private static void assertAgree(String path, JsonNode schema, Type type, Class<?> data) {
        assertThat(schema.path("description").asText())
                .as("%s is described", path)
                .isNotBlank();
        if (type instanceof ParameterizedType list) {
            assertThat(schema.path("type").asText()).as(path).isEqualTo("array");
            assertAgree(path + "[]", schema.path("items"), list.getActualTypeArguments()[0], data);
            return;
        }
        // The envelope's type variable stands for the event's own record.
        Class<?> java = type instanceof Class<?> plain ? plain : data;
        assertThat(schema.path("type").asText()).as(path).isEqualTo(jsonTypeOf(java));
        assertThat(schema.path("format").asText()).as(path).isEqualTo(java == Instant.class ? "date-time" : "");
        assertThat(texts(schema.path("enum")))
                .as(path)
                .isEqualTo(
                        java.isEnum()
                                ? Stream.of(java.getEnumConstants())
                                        .map(Object::toString)
                                        .toList()
                                : List.of());
        if (java.isRecord()) {
            List<RecordComponent> components = List.of(java.getRecordComponents());
            assertThat(schema.has("additionalProperties"))
                    .as("%s is closed to new fields", path)
                    .isFalse();
            assertThat(schema.path("properties").fieldNames())
                    .toIterable()
                    .as(path)
                    .containsExactlyInAnyOrderElementsOf(
                            components.stream().map(RecordComponent::getName).toList());
            assertThat(texts(schema.path("required")))
                    .as("required in %s", path)
                    .containsExactlyInAnyOrderElementsOf(components.stream()
                            .filter(one -> !one.getAnnotatedType().isAnnotationPresent(Nullable.class))
                            .map(RecordComponent::getName)
                            .toList());
            components.forEach(one -> assertAgree(
                    path + "." + one.getName(),
                    schema.path("properties").path(one.getName()),
                    one.getGenericType(),
                    data));
        }
    }

    private static String jsonTypeOf(Class<?> java) {
        if (java.isRecord()) {
            return "object";
        }
        if (java.isEnum() || java == String.class || java == Instant.class) {
            return "string";
        }
        return Map.of(int.class, "integer", long.class, "integer", Long.class, "integer", boolean.class, "boolean")
                .get(java);
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
