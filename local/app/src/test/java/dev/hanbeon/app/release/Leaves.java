package dev.hanbeon.app.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The plain values in a JSON document, by their pointers. */
final class Leaves {
    private Leaves() {}

    static Map<String, String> of(JsonNode json) {
        Map<String, String> leaves = new LinkedHashMap<>();
        collect("", json, leaves);
        return leaves;
    }

    /** What the old document says and the new one does not. The new one may say more. */
    static List<String> lost(JsonNode before, JsonNode after) {
        Map<String, String> kept = of(after);
        return of(before).entrySet().stream()
                .filter(leaf -> !leaf.getValue().equals(kept.get(leaf.getKey())))
                .map(leaf -> leaf.getKey() + " was " + leaf.getValue() + " and is " + kept.get(leaf.getKey()))
                .toList();
    }

    private static void collect(String pointer, JsonNode json, Map<String, String> leaves) {
        if (json.isArray()) {
            for (int i = 0; i < json.size(); i++) {
                collect(pointer + "/" + i, json.get(i), leaves);
            }
        } else if (json.isObject()) {
            json.forEachEntry((name, value) -> collect(pointer + "/" + name, value, leaves));
        } else {
            leaves.put(pointer, json.asText());
        }
    }
}
