package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One synthesized CloudFormation stack. */
record Template(String stack, JsonNode json) {
    private static final String SUFFIX = ".template.json";

    record Resource(Template template, String id, JsonNode json) {
        String type() {
            return json.path("Type").asText();
        }

        JsonNode properties() {
            return json.path("Properties");
        }
    }

    static List<Template> readAll(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            List<Template> templates = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(SUFFIX)) {
                    templates.add(new Template(name.replace(SUFFIX, ""), Json.tree(Files.readString(file))));
                }
            }
            if (templates.isEmpty()) {
                throw new EmulatorException(directory + " holds no *" + SUFFIX + ". ./hanbeon synth writes them.");
            }
            return templates;
        } catch (IOException | MalformedJson e) {
            throw new EmulatorException("Cannot read the templates in " + directory + ": " + e, e);
        }
    }

    /** A copy in which each expression that has a value is that value. */
    static JsonNode replacing(JsonNode json, Function<JsonNode, Optional<String>> valueOf) {
        if (json.isArray()) {
            ArrayNode copy = Json.object().arrayNode();
            json.forEach(element -> copy.add(replacing(element, valueOf)));
            return copy;
        }
        if (json.isValueNode()) {
            return json;
        }
        return valueOf.apply(json).<JsonNode>map(TextNode::valueOf).orElseGet(() -> {
            ObjectNode copy = Json.object();
            json.forEachEntry((name, value) -> copy.set(name, replacing(value, valueOf)));
            return copy;
        });
    }

    Resource resource(String id) {
        return new Resource(this, id, json.path("Resources").path(id));
    }

    Stream<Resource> resources() {
        return json.path("Resources").propertyStream().map(entry -> resource(entry.getKey()));
    }
}
