package dev.hanbeon.simulators.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.hanbeon.simulators.http.LoopbackServer;
import java.io.IOException;
import java.net.URI;
import java.util.function.Function;

/** Serves both stores on 127.0.0.1. Apple's sandbox has a port of its own, as Apple's client drops a path prefix. */
public final class StoreServer implements AutoCloseable {
    private final LoopbackServer main;
    private final LoopbackServer sandbox;

    private StoreServer(LoopbackServer main, LoopbackServer sandbox) {
        this.main = main;
        this.sandbox = sandbox;
    }

    /** Takes two free ports. */
    public static StoreServer start(GooglePlaySimulator google, AppStoreSimulator apple) {
        Function<StoreRequest, StoreOutcome> both =
                request -> request.path().startsWith("/inApps/") ? apple.handle(request) : google.handle(request);
        return new StoreServer(
                new LoopbackServer("store", 0, exchange -> serve(exchange, both)),
                new LoopbackServer("store", 0, exchange -> serve(exchange, apple::handleSandbox)));
    }

    /** Stands in for every Google host and for Apple's production host. Has no final slash. */
    public URI url() {
        return main.url();
    }

    public URI appleSandboxUrl() {
        return sandbox.url();
    }

    @Override
    public void close() {
        main.close();
        sandbox.close();
    }

    private static void serve(HttpExchange exchange, Function<StoreRequest, StoreOutcome> store) throws IOException {
        byte[] sent = exchange.getRequestBody().readNBytes(LoopbackServer.MAX_BODY_BYTES + 1);
        StoreOutcome outcome = sent.length > LoopbackServer.MAX_BODY_BYTES
                ? StoreOutcome.Reply.text(413, "text/plain", "The body is over 1 MiB.")
                : store.apply(new StoreRequest(
                        exchange.getRequestMethod(),
                        exchange.getRequestURI().toString(),
                        LoopbackServer.headersOf(exchange),
                        new String(sent, UTF_8)));
        if (outcome instanceof StoreOutcome.Reply reply) {
            byte[] body = reply.body().getBytes(UTF_8);
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
            if (body.length > 0) {
                exchange.getResponseBody().write(body);
            }
            exchange.close();
        } else if (outcome == StoreOutcome.NoReply.CLOSE) {
            throw new IOException("Scripted loss of the reply");
        }
    }
}
