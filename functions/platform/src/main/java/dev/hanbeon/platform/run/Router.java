package dev.hanbeon.platform.run;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.PercentEncoding;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the route for a URL as API Gateway would, for everything that stands in for it. */
public final class Router {
    public record Match(
            Service service,
            FunctionSpec function,
            Route route,
            Map<String, String> pathParameters,
            Map<String, String> query) {
        public Request request(Map<String, String> headers, byte[] body, @Nullable String principal) {
            return new Request(route.key(), pathParameters, query, headers, body, principal);
        }
    }

    private record Candidate(Service service, FunctionSpec function, Route route, List<String> segments) {}

    private final List<Candidate> candidates = new ArrayList<>();

    public Router(List<Service> services) {
        for (Service service : services) {
            for (FunctionSpec function : service.functions()) {
                for (Route route : function.routes()) {
                    candidates.add(new Candidate(service, function, route, split(route.path(), "/")));
                }
            }
        }
        // A brace sorts after every letter, so a literal segment wins over a parameter.
        candidates.sort(Comparator.comparing(candidate -> candidate.route().path()));
    }

    /**
     * Throws a {@link Problem} if no route fits.
     *
     * @param target the path and query, still percent-encoded
     */
    public Match match(String method, String target) {
        String[] pathAndQuery = target.split("\\?", 2);
        List<String> segments = split(pathAndQuery[0], "/");
        boolean pathExists = false;
        for (Candidate candidate : candidates) {
            Map<String, String> parameters = parameters(candidate.segments(), segments);
            if (parameters != null && candidate.route().method().equals(method)) {
                Map<String, String> query =
                        pathAndQuery.length == 1 ? Map.of() : PercentEncoding.query(pathAndQuery[1]);
                return new Match(candidate.service(), candidate.function(), candidate.route(), parameters, query);
            }
            pathExists |= parameters != null;
        }
        throw pathExists
                ? new Problem(ErrorCode.METHOD_NOT_ALLOWED, "This path does not take " + method + ".")
                : new Problem(ErrorCode.NOT_FOUND, "There is no such route.");
    }

    private static @Nullable Map<String, String> parameters(List<String> template, List<String> segments) {
        if (template.size() != segments.size()) {
            return null;
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int i = 0; i < template.size(); i++) {
            String part = template.get(i);
            if (part.startsWith("{") && !segments.get(i).isEmpty()) {
                String name = part.substring(1, part.length() - 1);
                parameters.put(name, PercentEncoding.segment(name, segments.get(i)));
            } else if (!part.equals(segments.get(i))) {
                return null;
            }
        }
        return parameters;
    }

    private static List<String> split(String text, String separator) {
        return List.of(text.split(separator, -1));
    }
}
