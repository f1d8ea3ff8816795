package dev.hanbeon.aws.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback server that gives the real SDK and HTTP client the answers that moto never does. */
public final class ScriptedAws implements AutoCloseable {
    public record Answer(int status, String body) {}

    public record Received(String operation, JsonNode body) {}

    /** The request is read, and the connection closed without a word. */
    public static final Answer LOST = new Answer(0, "lost");
    /** The request is read, and the connection stays open without a word. */
    public static final Answer SILENCE = new Answer(0, "silence");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Received> received = new CopyOnWriteArrayList<>();
    private volatile List<Answer> script = List.of(ok("{}"));

    public ScriptedAws() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public static Answer ok(String body) {
        return new Answer(200, body);
    }

    public static Answer error(int status, String type) {
        return new Answer(
                status,
                "{\"__type\": \"com.amazonaws.dynamodb.v20120810#%s\", \"message\": \"%s\"}".formatted(type, type));
    }

    /** The last answer repeats. */
    public void answer(Answer... answers) {
        script = List.of(answers);
        received.clear();
    }

    public List<Received> received() {
        return List.copyOf(received);
    }

    public AwsClients clients() {
        return AwsClients.forEmulator(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()), SharedMoto.REGION);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String target = Objects.toString(exchange.getRequestHeaders().getFirst("X-Amz-Target"), "not AWS");
        received.add(new Received(
                target.substring(target.indexOf('.') + 1),
                Json.tree(new String(exchange.getRequestBody().readAllBytes(), UTF_8))));
        Answer answer = script.get(Math.min(received.size(), script.size()) - 1);
        if (answer.equals(SILENCE)) {
            return;
        }
        if (!answer.equals(LOST)) {
            byte[] body = answer.body().getBytes(UTF_8);
            exchange.sendResponseHeaders(answer.status(), body.length);
            exchange.getResponseBody().write(body);
        }
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
