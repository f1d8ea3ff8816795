package dev.hanbeon.stack.testing;

import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A publisher and two consumers that do nothing but note what reached them, for tests of what runs services. */
public final class ToyServices {
    public final List<String> heard = new CopyOnWriteArrayList<>();
    public final List<Instant> heardAt = new CopyOnWriteArrayList<>();
    public volatile BiConsumer<Ports, String> onReserved = (ports, orderId) -> {};
    public volatile Consumer<Ports> onRequest = ports -> {};

    public List<Service> all() {
        List<Route> routes = List.of(
                Route.post("/v1/reserve/{orderId}", ToyServices::reserve),
                Route.post("/v1/echo", this::echo),
                Route.get(
                        "/admin/buyers/{buyerId}",
                        (ports, request) ->
                                Response.ok(Map.of("principal", request.principal(), "buyerId", request.buyerId()))),
                Route.post("/webhooks/toy", (ports, request) -> Response.ok(request.json())));
        return List.of(
                new Service(
                        "inventory",
                        List.of(
                                FunctionSpec.http("api", routes),
                                FunctionSpec.relay(),
                                FunctionSpec.sweep(List.of(), List.of()))),
                new Service("order", List.of(FunctionSpec.onEvent(StockReserved.class, this::hear))),
                new Service(
                        "payment",
                        List.of(FunctionSpec.onEvent(
                                StockReleased.class, (ports, event) -> heard.add("released " + event.orderId())))));
    }

    private static Response reserve(Ports ports, Request request) {
        ports.update(tx -> tx.emit(new StockReserved(request.orderId())));
        return Response.ok(Map.of());
    }

    private Response echo(Ports ports, Request request) {
        String text = request.body(body -> body.text("text", Text.line(100)));
        onRequest.accept(ports);
        return Response.ok(Map.of("principal", request.principal(), "text", text));
    }

    private void hear(Ports ports, StockReserved event) {
        heard.add(event.orderId());
        heardAt.add(ports.now());
        onReserved.accept(ports, event.orderId());
    }
}
