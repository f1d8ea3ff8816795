package dev.hanbeon.aws.invocation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Audience;
import dev.hanbeon.platform.http.PercentEncoding;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** API Gateway's HTTP API, payload version 2.0. */
final class HttpEvents {
    private HttpEvents() {}

    static JsonNode serve(JsonNode event, Function<Request, Response> endpoint) {
        try {
            return replyOf(endpoint.apply(requestOf(event)));
        } catch (Problem problem) {
            return replyOf(problem.toResponse());
        }
    }

    /** API Gateway has already decoded the path's and the query's parameters, so a percent sign here is one. */
    private static Request requestOf(JsonNode event) {
        // Only the raw query still shows bytes that are not UTF-8. Even rawPath is decoded, so Request checks the path.
        PercentEncoding.query(event.path("rawQueryString").asText());
        String routeKey = event.path("routeKey").asText();
        String body = event.path("body").asText("");
        return new Request(
                routeKey,
                texts(event.path("pathParameters")),
                texts(event.path("queryStringParameters")),
                texts(event.path("headers")),
                event.path("isBase64Encoded").asBoolean() ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8),
                principal(routeKey, event.at("/requestContext/authorizer")));
    }

    private static JsonNode replyOf(Response response) {
        ObjectNode reply = Json.object().put("statusCode", response.status());
        ObjectNode headers = reply.putObject("headers");
        response.headers().forEach(headers::put);
        return reply.put("body", response.body()).put("isBase64Encoded", false);
    }

    /** Only the route's own kind of authorizer counts, so a route that was deployed behind the wrong one admits nobody. */
    private static @Nullable String principal(String routeKey, JsonNode authorizer) {
        Audience audience;
        try {
            audience = Audience.of(routeKey.substring(routeKey.indexOf(' ') + 1));
        } catch (IllegalArgumentException notOurs) {
            // Such as $default. No route matches it, so it is answered with 404.
            return null;
        }
        return switch (audience) {
            case BUYER -> authorizer.at("/jwt/claims/sub").textValue();
            case ADMIN -> authorizer.at("/iam/userArn").textValue();
            case PROVIDER -> null;
        };
    }

    private static Map<String, String> texts(JsonNode object) {
        Map<String, String> texts = new LinkedHashMap<>();
        object.properties()
                .forEach(field -> texts.put(field.getKey(), field.getValue().asText("")));
        return texts;
    }
}
