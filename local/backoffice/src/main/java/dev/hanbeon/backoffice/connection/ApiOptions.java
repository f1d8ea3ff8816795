package dev.hanbeon.backoffice.connection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that calls {@code /admin}. Add it with {@code @Mixin}. */
public final class ApiOptions {
    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The API, deployed or local. Default: HANBEON_URL, or else what deploy saved.")
    @Nullable
    String url;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Use the deployment that was made from this config. Default: hanbeon.yaml.")
    @Nullable
    Path config;

    @Option(names = "--region", paramLabel = "REGION", description = "The API's region, if its URL does not show it.")
    @Nullable
    String region;

    public HanbeonClient client() {
        return target().client();
    }

    public ApiTarget target() {
        return target(System.getenv(), Path.of(""));
    }

    ApiTarget target(Map<String, String> environment, Path directory) {
        // Where deploy saves them: prod.outputs.json beside prod.yaml.
        Path file = directory.resolve(
                Objects.toString(config, "hanbeon.yaml").replaceFirst("(\\.ya?ml)?$", ".outputs.json"));
        // A flag wins over the environment, or --config prod.yaml could act on another stage.
        String chosen = url != null
                ? url
                : config != null
                        ? ""
                        : environment.getOrDefault("HANBEON_URL", "").strip();
        JsonNode saved = Files.exists(file) ? read(file) : Json.object();
        String savedUrl = saved.path("ApiUrl").asText();
        if (chosen.isEmpty() && savedUrl.isEmpty()) {
            throw new ApiException("Which API? No deploy has saved " + file + ". Give --url, such as"
                    + " --url http://127.0.0.1:8080 for ./hanbeon up, or the --config that you deployed with.");
        }
        String api = (chosen.isEmpty() ? savedUrl : chosen).replaceFirst("/+$", "");
        return ApiTarget.of(api, region, api.equals(savedUrl) ? saved : Json.object());
    }

    private static JsonNode read(Path file) {
        try {
            return Json.tree(Files.readString(file));
        } catch (IOException | MalformedJson e) {
            throw new ApiException(file + " cannot be read as JSON. Delete it, or deploy again to rewrite it.");
        }
    }
}
