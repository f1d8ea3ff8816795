package dev.hanbeon.simulators.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.simulators.http.Outcome.NoReply;
import dev.hanbeon.simulators.http.Outcome.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** An HTTP server on 127.0.0.1, which listens as soon as it is made. Port 0 takes any free port. */
public class LoopbackServer implements AutoCloseable {
    private static final int MAX_BODY_BYTES = 1 << 20;

    static {
        // The JDK writes headers and body apart, so Nagle's algorithm would add 40 ms to each call. It reads this
        // property once, when the process makes its first HttpServer.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final ExecutorService threads;

    public LoopbackServer(String name, Function<ProviderRequest, Outcome> handler) {
        this(name, 0, Reply.text(413, "text/plain", "The body is over 1 MiB."), handler);
    }

    /** @param tooLarge answers a request whose body is over 1 MiB */
    public LoopbackServer(String name, int port, Outcome tooLarge, Function<ProviderRequest, Outcome> handler) {
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            server = HttpServer.create(new InetSocketAddress(loopback, port), 1024);
        } catch (IOException e) {
            throw new UncheckedIOException("The " + name + " simulator cannot listen on port " + port, e);
        }
        threads = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, name.toLowerCase(Locale.ROOT) + "-simulator");
            thread.setDaemon(true);
            return thread;
        });
        server.createContext("/", exchange -> {
            if (mayBeFromAPage(exchange)) {
                send(exchange, new Reply(403, Map.of(), ""));
            } else {
                byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
                send(exchange, body.length > MAX_BODY_BYTES ? tooLarge : handler.apply(requestOf(exchange, body)));
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    private static ProviderRequest requestOf(HttpExchange exchange, byte[] body) {
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.get(0)));
        return new ProviderRequest(
                exchange.getRequestMethod(), exchange.getRequestURI().toString(), headers, new String(body, UTF_8));
    }

    /** A hung or stalled exchange is simply left open: it holds no thread, and ends with the server. */
    private static void send(HttpExchange exchange, Outcome outcome) throws IOException {
        if (outcome instanceof Reply reply) {
            byte[] body = reply.body().getBytes(UTF_8);
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
            if (body.length > 0) {
                exchange.getResponseBody().write(body);
            }
            exchange.close();
        } else if (outcome == NoReply.STALL_AFTER_HEADERS) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 1024);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
        } else if (outcome == NoReply.CLOSE) {
            // Throwing is how a handler makes the JDK's server drop the connection and forget it.
            throw new IOException("Scripted loss of the reply");
        }
    }

    /** No page has business here, and any site that is open in a browser could otherwise work the controls. */
    private static boolean mayBeFromAPage(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        return headers.containsKey("Origin")
                || !String.valueOf(headers.getFirst("Host")).matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    }

    /** Has no final slash. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
