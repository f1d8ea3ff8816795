package dev.hanbeon.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import io.swagger.v3.core.util.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the schemas of the OpenAPI files. Unlike the OpenAPI parser, it keeps the name of each one that it inlines. */
final class OpenApiFiles {
    private static final Map<String, JsonNode> FILES = new ConcurrentHashMap<>();

    private OpenApiFiles() {}

    /** The schema of each request body and each successful reply of a service. */
    static List<JsonNode> bodiesOf(String service) {
        String file = service + ".yaml";
        List<JsonNode> messages = new ArrayList<>();
        for (JsonNode operation : inlined(file, read(file).path("paths")).findParents("operationId")) {
            messages.add(operation.path("requestBody"));
            operation.path("responses").forEachEntry((status, reply) -> {
                if (status.startsWith("2")) {
                    messages.add(reply);
                }
            });
        }
        return messages.stream()
                .flatMap(message -> message.path("content").valueStream())
                .map(content -> content.path("schema"))
                .toList();
    }

    private static JsonNode inlined(String file, JsonNode node) {
        if (node.has("$ref")) {
            String[] reference = node.get("$ref").asText().split("#", 2);
            String home = reference[0].isEmpty() ? file : reference[0];
            ObjectNode target = (ObjectNode) inlined(home, read(home).requiredAt(reference[1]));
            return target.put(SchemaComparison.NAME, reference[1].replaceAll(".*/", ""));
        }
        if (node.isArray()) {
            return Json.object()
                    .arrayNode()
                    .addAll(node.valueStream().map(item -> inlined(file, item)).toList());
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode copy = Json.object();
        node.forEachEntry((name, value) -> copy.set(name, inlined(file, value)));
        return copy.has("allOf") ? merged(copy.get("allOf")) : copy;
    }

    private static ObjectNode merged(JsonNode parts) {
        ObjectNode whole = Json.object();
        for (JsonNode part : parts) {
            part.forEachEntry((keyword, value) -> {
                switch (keyword) {
                    case "properties" -> whole.withObjectProperty(keyword).setAll((ObjectNode) value);
                    case "required" -> value.forEach(whole.withArrayProperty(keyword)::add);
                    default -> whole.set(keyword, value);
                }
            });
        }
        return whole;
    }

    private static JsonNode read(String file) {
        return FILES.computeIfAbsent(file, name -> {
            try (InputStream yaml = Json.class.getResourceAsStream("/openapi/" + name)) {
                return Yaml.mapper().readTree(yaml);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
