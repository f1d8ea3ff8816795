package dev.hanbeon.testkit;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Checks real traffic against the files in {@code contracts}, and throws an {@link AssertionError} that says what
 * differs. Each file is read from the class path when it is first needed, once per JVM.
 */
public final class Contracts {
    private static final Map<String, EventSchema> EVENTS = new ConcurrentHashMap<>();
    private static final Map<String, ApiDescription> APIS = new ConcurrentHashMap<>();

    private Contracts() {}

    /** @param envelope the {@code detail} of an EventBridge event, as JSON */
    public static void checkEvent(String envelope) {
        String type = Json.tree(envelope).path("type").asText();
        require(
                EVENTS.computeIfAbsent(type, EventSchema::new).faultsOf(envelope),
                envelope + " breaks schemas/" + type + ".json");
    }

    /** Checks the reply and, if it accepted the request, the request too. An undescribed reply field is a fault. */
    public static void checkExchange(String service, Exchange exchange) {
        require(
                api(service).faultsOf(exchange),
                "%s %s, answered with %d %s, breaks openapi/%s.yaml"
                        .formatted(
                                exchange.method(),
                                exchange.target(),
                                exchange.reply().status(),
                                exchange.reply().json(),
                                service));
    }

    /** Checks that a service declares exactly the routes and query parameters that its OpenAPI file describes. */
    public static void checkRoutes(Service service) {
        Set<String> declared = new TreeSet<>();
        for (FunctionSpec function : service.functions()) {
            function.routes().forEach(route -> declared.add(ApiDescription.signature(route.key(), route.queryNames())));
        }
        Set<String> described = api(service.name()).signatures();
        require(
                Stream.concat(
                                missing(declared, described, " is declared but not described"),
                                missing(described, declared, " is described but not declared"))
                        .toList(),
                "The routes differ from openapi/" + service.name() + ".yaml");
    }

    private static Stream<String> missing(Set<String> these, Set<String> from, String complaint) {
        return these.stream().filter(route -> !from.contains(route)).map(route -> route + complaint);
    }

    private static ApiDescription api(String service) {
        return APIS.computeIfAbsent(service, ApiDescription::new);
    }

    private static void require(List<String> faults, String summary) {
        if (!faults.isEmpty()) {
            throw new AssertionError(summary + ":\n  " + String.join("\n  ", faults));
        }
    }
}
