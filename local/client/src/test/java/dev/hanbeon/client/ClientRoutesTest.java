package dev.hanbeon.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;

/** Calls every method of the client, and looks up in the OpenAPI files what it sent. */
class ClientRoutesTest extends StubApiTest {
    private static final Map<String, JsonNode> FILES = new HashMap<>();
    private static final List<String> NOT_CALLS = List.of("api", "equals", "hashCode", "toString");

    static Stream<Method> calls() {
        Stream<Class<?>> subjects = Stream.of(HanbeonClient.class.getDeclaredMethods())
                .<Class<?>>map(Method::getReturnType)
                .filter(type -> type.getSimpleName().endsWith("Api"));
        return Stream.concat(subjects, Stream.of(BuyerApi.class))
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> !NOT_CALLS.contains(method.getName()));
    }

    @ParameterizedTest
    @MethodSource("calls")
    void isAnOperationWithTheParametersThatItTakes(Method call) throws ReflectiveOperationException {
        Object subject =
                call.getDeclaringClass().getConstructor(ApiConnection.class).newInstance(client);
        Object[] arguments = Stream.of(call.getParameterTypes())
                .map(ClientRoutesTest::sample)
                .toArray();
        // The stub's empty reply is no view, and only the request matters here.
        Throwable unread = catchThrowable(() -> {
            if (call.invoke(subject, arguments) instanceof PagedList<?> list) {
                list.page(1, "cursor");
            }
        });

        assertThat(seen).as("%s", unread).hasSize(1);
        Seen request = seen.get(0);
        // Every id in the request is a sample, and stands where the description has a parameter.
        String path = file("openapi.yaml")
                .path("paths")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(template -> template.replaceAll("\\{\\w+}", "x")
                        .equals(request.uri().getPath().replaceAll("1970-01(-01)?|(?<=/)1(?=/)", "x")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No route is " + request.uri()));
        String owner = file("openapi.yaml")
                .path("paths")
                .path(path)
                .path("$ref")
                .asText()
                .split("#", 2)[0];
        JsonNode route = file(owner).path("paths").path(path);
        JsonNode operation = route.path(request.method().toLowerCase(Locale.ROOT));
        assertThat(operation.isObject())
                .as("%s %s exists", request.method(), path)
                .isTrue();

        List<JsonNode> parameters = Stream.of(route, operation)
                .flatMap(holder -> holder.path("parameters").valueStream())
                .map(parameter -> resolve(parameter, owner))
                .toList();
        List<String> query = Stream.ofNullable(request.uri().getQuery())
                .flatMap(text -> Stream.of(text.split("&")))
                .map(pair -> pair.split("=", 2)[0])
                .toList();
        assertThat(query)
                .isSubsetOf(parameters.stream()
                        .map(parameter -> parameter.path("name").asText())
                        .toList());
        assertThat(parameters).allSatisfy(parameter -> {
            String name = parameter.path("name").asText();
            boolean sent = path.contains("{" + name + "}")
                    || query.contains(name)
                    || request.headers().containsKey(name);
            assertThat(sent || !parameter.path("required").asBoolean())
                    .as("%s is sent", name)
                    .isTrue();
        });
    }

    private static Object sample(Class<?> type) {
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (type.isRecord()) {
            Class<?>[] types = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new);
            Object[] parts = Stream.of(types).map(ClientRoutesTest::sample).toArray();
            try {
                return type.getConstructor(types).newInstance(parts);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        }
        return switch (type.getSimpleName()) {
            case "String" -> "x";
            case "long", "Long" -> 1L;
            case "int", "Integer" -> 1;
            case "boolean", "Boolean" -> true;
            case "Instant" -> Instant.EPOCH;
            case "LocalDate" -> LocalDate.EPOCH;
            case "YearMonth" -> YearMonth.from(LocalDate.EPOCH);
            case "List" -> List.of();
            case "Map" -> Map.of();
            default -> throw new AssertionError("No sample of " + type);
        };
    }

    private static JsonNode resolve(JsonNode parameter, String owner) {
        if (!parameter.has("$ref")) {
            return parameter;
        }
        String[] reference = parameter.path("$ref").asText().split("#", 2);
        return file(reference[0].isEmpty() ? owner : reference[0]).requiredAt(reference[1]);
    }

    private static JsonNode file(String name) {
        return FILES.computeIfAbsent(name, absent -> {
            try (InputStream text = ErrorCode.class.getResourceAsStream("/openapi/" + name)) {
                return Json.tree(Json.write(new Yaml().<Object>load(text)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
