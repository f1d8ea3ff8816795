package dev.hanbeon.platform.http;

import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One method on one path, such as {@code /v1/orders/{orderId}}.
 *
 * @param queryNames the query parameters that it takes; any other is refused
 * @param priming makes one for the given time; without it, priming sends an empty body
 */
public record Route(
        String method,
        String path,
        List<String> queryNames,
        BiFunction<Ports, Request, Response> handler,
        @Nullable Function<Instant, PrimingRequest> priming) {
    public static Route get(String path, BiFunction<Ports, Request, Response> handler) {
        return new Route("GET", path, List.of(), handler, null);
    }

    public static Route post(String path, BiFunction<Ports, Request, Response> handler) {
        return new Route("POST", path, List.of(), handler, null);
    }

    public static Route put(String path, BiFunction<Ports, Request, Response> handler) {
        return new Route("PUT", path, List.of(), handler, null);
    }

    public Route withQuery(String... names) {
        return new Route(
                method,
                path,
                Stream.concat(queryNames.stream(), Stream.of(names)).toList(),
                handler,
                priming);
    }

    public Route primedBy(Function<Instant, PrimingRequest> script) {
        return new Route(method, path, queryNames, handler, script);
    }

    /** Takes the parameters of {@link Paging}. */
    public Route paged() {
        return withQuery(Paging.LIMIT, Paging.CURSOR);
    }

    boolean isPaged() {
        return queryNames.contains(Paging.CURSOR);
    }

    /** As API Gateway writes it. */
    public String key() {
        return method + " " + path;
    }

    public Audience audience() {
        return Audience.of(path);
    }
}
