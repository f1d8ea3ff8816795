package dev.hanbeon.platform.ports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class JdkTransportTest {
    private static final Duration AMPLE = Duration.ofSeconds(60);

    private final AtomicInteger calls = new AtomicInteger();
    private HttpServer server;

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    private Optional<Transport.Reply> post(Duration timeout, HttpHandler handler) throws IOException {
        return post(timeout, Integer.MAX_VALUE, handler);
    }

    private Optional<Transport.Reply> post(Duration timeout, int maxReplyBytes, HttpHandler handler)
            throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", exchange -> {
            calls.incrementAndGet();
            handler.handle(exchange);
        });
        server.start();
        URI uri = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/confirm");
        return new JdkTransport()
                .exchange(new Transport.Call(
                        "POST", uri, Map.of("Idempotency-Key", "k1"), "한 번😀", timeout, maxReplyBytes));
    }

    @Test
    void headersAndTextTravelBothWaysAndAnErrorStatusIsAReply() throws IOException {
        Optional<Transport.Reply> reply = post(AMPLE, exchange -> {
            exchange.sendResponseHeaders(409, 0);
            exchange.getResponseBody()
                    .write(exchange.getRequestHeaders()
                            .getFirst("Idempotency-Key")
                            .getBytes(UTF_8));
            exchange.getRequestBody().transferTo(exchange.getResponseBody());
            exchange.close();
        });

        assertThat(reply).contains(new Transport.Reply(409, "k1한 번😀"));
    }

    @Test
    void aServerThatStallsAfterTheHeadersIsSilence() throws IOException {
        Optional<Transport.Reply> reply = post(Duration.ofSeconds(1), exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
        });

        assertThat(reply).isEmpty();
    }

    @Test
    void aServerThatNeverAnswersIsSilence() throws IOException {
        assertThat(post(Duration.ofMillis(200), exchange -> {})).isEmpty();
    }

    @Test
    void aDroppedConnectionIsSilenceAndThePostIsNotRepeated() throws IOException {
        Optional<Transport.Reply> reply = post(AMPLE, exchange -> {
            throw new IOException("The server drops the connection");
        });

        assertThat(reply).isEmpty();
        assertThat(calls).hasValue(1);
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        Optional<Transport.Reply> reply = post(AMPLE, exchange -> {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(307, -1);
            exchange.close();
        });

        assertThat(reply).contains(new Transport.Reply(307, ""));
        assertThat(calls).hasValue(1);
    }

    @Test
    void anEndlessReplyIsCutAtTheLimit() throws IOException {
        Optional<Transport.Reply> reply = post(AMPLE, 5, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write("endless".getBytes(UTF_8));
            }
        });

        assertThat(reply).contains(new Transport.Reply(200, "endle"));
    }
}
