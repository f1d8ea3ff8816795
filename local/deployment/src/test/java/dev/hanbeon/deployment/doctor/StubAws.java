package dev.hanbeon.deployment.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.platform.ports.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A loopback server with one canned reply for each AWS action or path. Single quotes in a reply become double. */
final class StubAws implements AutoCloseable {
    private final Map<String, Transport.Reply> replies = new ConcurrentHashMap<>();
    private final HttpServer server;

    StubAws() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    void answer(String action, int status, String body) {
        replies.put(action, new Transport.Reply(status, body.replace('\'', '"')));
    }

    void answerXml(String action, String result) {
        answer(action, 200, "<%1$sResponse><%1$sResult>%2$s</%1$sResult></%1$sResponse>".formatted(action, result));
    }

    void refuseXml(String action, int status, String code) {
        answer(
                action,
                status,
                "<ErrorResponse><Error><Code>" + code + "</Code><Message>No</Message></Error></ErrorResponse>");
    }

    private void serve(HttpExchange exchange) throws IOException {
        String request = exchange.getRequestURI().getPath() + " "
                + exchange.getRequestHeaders().get("X-Amz-Target") + " "
                + new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        Transport.Reply reply = replies.entrySet().stream()
                .filter(entry -> request.contains(entry.getKey()))
                .max(Comparator.comparing(entry -> entry.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(new Transport.Reply(404, "{}"));
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(reply.status(), 0);
        exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
