package dev.hanbeon.stack.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.stack.LocalWebhook;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two endpoints on a real server: {@code shop} accepts everything, and {@code local} redirects until it is repaired. */
public abstract class WebhookScenarios {

    private final Map<String, List<Headers>> received =
            Map.of("/shop", new CopyOnWriteArrayList<>(), "/local", new CopyOnWriteArrayList<>());
    private volatile String orderId = "no order yet";
    private volatile boolean repaired;
    private HttpServer server;

    /** Whoever makes it closes it. */
    protected abstract HttpWorld worldWith(List<LocalWebhook> endpoints) throws BindException;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        received.forEach((path, calls) -> server.createContext(path, exchange -> {
            // An emulator's tables also hold other tests' orders, which expire when the clock moves.
            if (new String(exchange.getRequestBody().readAllBytes(), UTF_8).contains(orderId)) {
                calls.add(exchange.getRequestHeaders());
            }
            exchange.getResponseHeaders().add("Location", "/shop");
            exchange.sendResponseHeaders(repaired || path.equals("/shop") ? 204 : 307, -1);
            exchange.close();
        }));
        server.start();
    }

    @AfterEach
    void stopListening() {
        server.stop(0);
    }

    @Test
    void eachEndpointHearsAtOnceAndOneThatRedirectsIsTriedAgainWithTheRealTime() throws BindException {
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
        HttpWorld world = worldWith(Stream.of("shop", "local")
                .map(name -> new LocalWebhook(name, url + name, LocalWebhook.newSecret()))
                .toList());
        Shop shop = new Shop(world);
        orderId = shop.order(1, false);
        shop.pay(orderId);
        world.settle();

        assertThat(received.get("/shop")).hasSize(1);
        assertThat(received.get("/local")).hasSize(1);
        repaired = true;
        world.skip(Duration.ofHours(1));

        assertThat(received.get("/local"))
                .map(headers -> headers.getFirst("webhook-id"))
                .hasSize(2)
                .containsOnly(received.get("/shop").get(0).getFirst("webhook-id"));
        assertThat(Instant.ofEpochSecond(
                        Long.parseLong(received.get("/local").get(1).getFirst("webhook-timestamp"))))
                .isBefore(Instant.now().plusSeconds(1));
        assertThat(world.operator()
                        .get("/admin/webhook-deliveries?endpoint=local&orderId=" + orderId)
                        .json()
                        .findValuesAsText("httpStatus"))
                .containsExactly("307", "204");
    }
}
