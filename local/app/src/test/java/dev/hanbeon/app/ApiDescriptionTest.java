package dev.hanbeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.services.Services;
import dev.hanbeon.testkit.Contracts;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApiDescriptionTest {
    @Test
    void eachServicesFileDescribesExactlyItsRoutes() {
        Services.EVERYTHING.forEach(Contracts::checkRoutes);
    }

    @Test
    void theRootFileJoinsEveryRoute() {
        ParseOptions options = new ParseOptions();
        options.setResolve(true);
        Path root = Path.of(System.getProperty("hanbeon.home"), "contracts/src/main/resources/openapi/openapi.yaml");

        SwaggerParseResult parsed = new OpenAPIV3Parser().readLocation(root.toString(), null, options);

        List<String> described = new ArrayList<>();
        parsed.getOpenAPI()
                .getPaths()
                .forEach((path, item) ->
                        item.readOperationsMap().keySet().forEach(method -> described.add(method + " " + path)));
        assertThat(parsed.getMessages()).isEmpty();
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(Services.EVERYTHING.stream()
                        .flatMap(service -> service.functions().stream())
                        .flatMap(function -> function.trigger() instanceof Trigger.Http http
                                ? http.routes().stream()
                                : Stream.<Route>empty())
                        .map(Route::key)
                        .toList());
    }
}
