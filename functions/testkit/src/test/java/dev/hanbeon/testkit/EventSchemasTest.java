package dev.hanbeon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.Envelope;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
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
        SchemaComparison comparison = new SchemaComparison();
        comparison.compare(event.name(), schema, Envelope.class, event.record());
        assertThat(comparison.differences()).isEmpty();
        assertDescribedAndOpen(event.name(), schema);
    }

    private static void assertDescribedAndOpen(String path, JsonNode schema) {
        assertThat(schema.path("description").asText())
                .as("%s is described", path)
                .isNotBlank();
        assertThat(schema.path("format").asText()).as(path).isIn("", "date-time");
        assertThat(schema.path("additionalProperties").isBoolean())
                .as("%s is closed to new fields", path)
                .isFalse();
        schema.path("properties").forEachEntry((name, member) -> assertDescribedAndOpen(path + "." + name, member));
        if (schema.has("items")) {
            assertDescribedAndOpen(path + "[]", schema.get("items"));
        }
    }
}
