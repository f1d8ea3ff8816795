package dev.hanbeon.platform.http;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.util.List;

/** Runs a request's handler, and turns whatever goes wrong into a problem. */
public final class Endpoint {
    private Endpoint() {}

    public static Response serve(Ports ports, List<Route> routes, Request request) {
        String orderId = request.orderIdForLogs();
        try {
            Route route = routes.stream()
                    .filter(candidate -> candidate.key().equals(request.routeKey()))
                    .findFirst()
                    .orElseThrow(() -> new Problem(ErrorCode.NOT_FOUND, "There is no such route."));
            request.admit(route);
            Response response = route.handler().apply(ports, request);
            return route.isPaged() ? Paging.withCursor(request, response) : response;
        } catch (Problem problem) {
            return problem.toResponse();
        } catch (PortFailure e) {
            ports.log().warn(request.routeKey() + " could not finish", orderId, e);
            return new Problem(
                            ErrorCode.TRY_AGAIN,
                            "The request may or may not have taken effect. Send the same request again.")
                    .retryAfter(Duration.ofSeconds(1))
                    .toResponse();
        } catch (RuntimeException e) {
            ports.log().error(request.routeKey() + " failed", orderId, e);
            return new Problem(ErrorCode.INTERNAL_ERROR, "The cause is in the function's log.").toResponse();
        }
    }
}
