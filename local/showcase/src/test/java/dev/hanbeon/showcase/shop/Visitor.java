package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.platform.ports.JdkTransport;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.simulators.toss.Card;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** A visitor to the shop without a browser. Each call returns once the services have come to rest. */
final class Visitor {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final OpenShop shop;
    private final String buyerId;
    private final Client api;

    Visitor(OpenShop shop, int number) {
        this.shop = shop;
        this.buyerId = "guest-%08d".formatted(number);
        this.api = new Client(new JdkTransport(), shop.stack.url(), buyerId, false);
        assertThat(get("/shop").statusCode()).isEqualTo(200);
    }

    HttpResponse<String> get(String path) {
        return send(HttpRequest.newBuilder(shop.url(path)));
    }

    HttpResponse<String> post(String path, String form, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(shop.url(path))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    /** @param form with {@code {}} for each value */
    void press(String path, String form, Object... values) {
        HttpResponse<String> reply = post("/shop/" + path, ApiConnection.path(form, values));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(204);
    }

    String order() {
        return order("green-tea", 1);
    }

    String order(String sku, int quantity) {
        Map<String, ?> basket = Map.of("items", List.of(Map.of("sku", sku, "quantity", quantity)));
        String orderId =
                api.post("/v1/orders", basket).expect(201).path("orderId").asText();
        shop.stack.backend().awaitIdle();
        return orderId;
    }

    /** Returns the status of the confirm. */
    int pay(String orderId) {
        return pay(orderId, Card.GOOD);
    }

    int pay(String orderId, Card card) {
        JsonNode attempt =
                api.post("/v1/payments/" + orderId + "/attempts", Map.of()).expect(201);
        String tossOrderId = attempt.path("tossOrderId").asText();
        String key = shop.stack.toss().orElseThrow().authenticate(tossOrderId, "Tea", 12_000, 0, card);
        int status = api.post(
                        "/v1/payments/confirm", Map.of("tossOrderId", tossOrderId, "paymentKey", key, "amount", 12_000))
                .status();
        shop.stack.backend().awaitIdle();
        return status;
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> reply = HTTP.send(
                    request.header("Cookie", "hanbeon-shop-buyer=" + buyerId).build(),
                    HttpResponse.BodyHandlers.ofString());
            shop.stack.backend().awaitIdle();
            return reply;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
