package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import software.amazon.event.ruler.Machine;

/** A mapping's {@code FilterCriteria}, whose patterns are EventBridge's. Without any, everything passes. */
final class EventFilter {
    private final Machine patterns = Machine.builder().build();

    EventFilter(JsonNode mapping) {
        for (JsonNode filter : mapping.at("/FilterCriteria/Filters")) {
            String pattern = filter.path("Pattern").asText();
            try {
                patterns.addRule(pattern, pattern);
            } catch (IOException e) {
                throw new EmulatorException("A template has a filter that is not a pattern: " + pattern, e);
            }
        }
    }

    boolean passes(JsonNode record) {
        try {
            return patterns.isEmpty()
                    || !patterns.rulesForJSONEvent(Json.write(record)).isEmpty();
        } catch (Exception e) {
            throw new IllegalStateException("A record could not be filtered", e);
        }
    }
}
