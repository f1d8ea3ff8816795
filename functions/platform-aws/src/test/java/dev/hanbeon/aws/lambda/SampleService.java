package dev.hanbeon.aws.lambda;

import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Key;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Small functions that show what they were given. */
public final class SampleService {
    private static final Provider.Address ADDRESS = new Provider.Address("tossUrl", URI.create("http://127.0.0.1:1"));
    static final Provider PROVIDER = new Provider("Toss", new Provider.Secret("toss", "key", value -> ""), List.of());

    public static final Service DECLARATION = new Service(
            "sample",
            List.of(
                    FunctionSpec.http(
                            "api",
                            List.of(
                                    Route.post("/v1/echo/{buyerId}", SampleService::echo)
                                            .withQuery("q"),
                                    Route.post("/admin/echo/{buyerId}", SampleService::echo)
                                            .withQuery("q"),
                                    Route.get(
                                            "/v1/time",
                                            (ports, request) -> Response.ok(
                                                    ports.deadline().remaining().toMillis())))),
                    FunctionSpec.onEvent(StockReserved.class, (ports, event) -> {
                        if (event.orderId().equals("fails")) {
                            throw new IllegalStateException("as asked");
                        }
                    }),
                    FunctionSpec.http("reckless", List.of(Route.post("/v1/everything", SampleService::useEveryPort)))
                            .deleting()
                            .calling(PROVIDER),
                    FunctionSpec.relay(),
                    FunctionSpec.sweep(List.of(), List.of())));

    static final AtomicInteger RECKLESS_RUNS = new AtomicInteger();

    private SampleService() {}

    private static Response echo(Ports ports, Request request) {
        return Response.ok(Map.of(
                "principal", request.principal(),
                "path", request.path("buyerId", Text.BUYER_ID),
                "query", request.query("q", Text.BUYER_ID).orElse(""),
                "key", request.header("Idempotency-Key").orElse(""),
                "body", request.json()));
    }

    private static Response useEveryPort(Ports ports, Request request) {
        ports.store().delete(new Key("any", "row"));
        ports.secrets().get("toss");
        ports.transport()
                .exchange(new Transport.Call(
                        "POST", ADDRESS.in(ports.settings()), Map.of(), "{}", Duration.ofSeconds(1)));
        return Response.ok(RECKLESS_RUNS.incrementAndGet());
    }
}
