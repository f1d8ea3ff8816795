package dev.hanbeon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.report.ValidationReport.Level;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.net.URLDecoder;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The OpenAPI file of one service. */
final class ApiDescription {
    private final String location;
    private final OpenApiInteractionValidator validator;

    ApiDescription(String service) {
        location = "/openapi/" + service + ".yaml";
        if (ErrorCode.class.getResource(location) == null) {
            throw new AssertionError("There is no " + location + " on the class path");
        }
        validator = OpenApiInteractionValidator.createForSpecificationUrl(location)
                // Unmerged, each part of an allOf would refuse the other parts' fields.
                .withResolveCombinators(true)
                .withLevelResolver(LevelResolver.create()
                        // Credentials are the authorizer's business, and never reach a handler.
                        .withLevel("validation.request.security", Level.IGNORE)
                        .withLevel("validation.request.parameter.query.unexpected", Level.ERROR)
                        .build())
                .build();
    }

    static String signature(String routeKey, List<String> queryNames) {
        return queryNames.isEmpty() ? routeKey : routeKey + "?" + String.join("&", new TreeSet<>(queryNames));
    }

    /** The {@link #signature} of every operation. */
    Set<String> signatures() {
        Set<String> signatures = new TreeSet<>();
        parse(location)
                .getPaths()
                .forEach((path, item) -> item.readOperationsMap().forEach((method, operation) -> {
                    List<String> queryNames = Stream.of(item.getParameters(), operation.getParameters())
                            .filter(Objects::nonNull)
                            .flatMap(List::stream)
                            .filter(parameter -> "query".equals(parameter.getIn()))
                            .map(Parameter::getName)
                            .toList();
                    signatures.add(signature(method + " " + path, queryNames));
                }));
        return signatures;
    }

    /** Reads a file of the class path with its references resolved. Any complaint of the parser is a failure. */
    static OpenAPI parse(String location) {
        ParseOptions options = new ParseOptions();
        options.setResolve(true);
        options.setResolveFully(true);
        SwaggerParseResult result = new OpenAPIV3Parser().readLocation(location, null, options);
        if (result.getOpenAPI() == null || !result.getMessages().isEmpty()) {
            throw new AssertionError(location + " is not valid OpenAPI: " + result.getMessages());
        }
        return result.getOpenAPI();
    }

    List<String> faultsOf(Exchange exchange) {
        Reply reply = exchange.reply();
        SimpleResponse.Builder response = SimpleResponse.Builder.status(reply.status())
                .withBody(reply.json().toString());
        reply.headers().forEach(response::withHeader);
        SimpleRequest request = requestOf(exchange);
        ValidationReport report = reply.status() / 100 == 2
                ? validator.validate(request, response.build())
                : validator.validateResponse(request.getPath(), request.getMethod(), response.build());
        return report.getMessages().stream()
                .filter(message -> message.getLevel() == Level.ERROR)
                .filter(message -> !isEmptyObjectForNoBody(message, exchange))
                .map(message -> message.getKey() + ": " + message.getMessage() + " " + message.getAdditionalInfo())
                .toList();
    }

    /** A route that takes no fields accepts an empty object, which OpenAPI has no need to describe. */
    private static boolean isEmptyObjectForNoBody(ValidationReport.Message message, Exchange exchange) {
        return message.getKey().equals("validation.request.body.unexpected")
                && Json.tree(exchange.body()).equals(Json.object());
    }

    private static SimpleRequest requestOf(Exchange exchange) {
        String[] pathAndQuery = exchange.target().split("\\?", 2);
        // The validator decodes a path as if it were a form, where a plus is a space.
        String path = pathAndQuery[0].replace("+", "%2B");
        SimpleRequest.Builder request = new SimpleRequest.Builder(exchange.method(), path);
        for (String pair : pathAndQuery.length == 1 ? new String[0] : pathAndQuery[1].split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                request.withQueryParam(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
            }
        }
        exchange.headers().forEach((name, value) -> {
            if (!name.equalsIgnoreCase("Content-Type")) {
                request.withHeader(name, value);
            }
        });
        // Handlers read every body as JSON, whatever its header says.
        if (!exchange.body().isBlank()) {
            request.withContentType("application/json").withBody(exchange.body());
        }
        return request.build();
    }
}
