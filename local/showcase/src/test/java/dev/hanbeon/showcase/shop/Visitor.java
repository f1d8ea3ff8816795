package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.simulators.toss.Card;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** A visitor to the shop without a browser. Each call returns once the services have come to rest. */
final class Visitor {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final OpenShop shop;
    private final String buyerId;
    private final LocalBuyer buyer;

    Visitor(OpenShop shop, int number) {
        this.shop = shop;
        this.buyerId = "guest-%08d".formatted(number);
        this.buyer = LocalBuyer.signIn(HanbeonClient.local(shop.stack.url()), buyerId);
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
        return place(new CartRequest(List.of(new CartRequest.Item(sku, quantity)), null, null));
    }

    String orderWithPoints(String sku, long points) {
        return place(new CartRequest(List.of(new CartRequest.Item(sku, 1)), null, null).withPoints(points));
    }

    private String place(CartRequest basket) {
        String orderId = buyer.calls().place(basket, ApiConnection.newKey()).orderId();
        shop.stack.backend().awaitIdle();
        return orderId;
    }

    /** Returns the status of the confirm. */
    int pay(String orderId) {
        return pay(orderId, Card.GOOD);
    }

    int pay(String orderId, Card card) {
        int status = buyer.confirm(buyer.passWindow(orderId, shop.stack.toss().orElseThrow(), card))
                .status();
        shop.stack.backend().awaitIdle();
        return status;
    }

    void giveRefundAccount(String orderId, String accountNumber) {
        buyer.calls().giveRefundAccount(orderId, new RefundAccountRequest("88", accountNumber, "<b>김</b>"));
        shop.stack.backend().awaitIdle();
    }

    /** The page without the panel beside it. */
    String main(String path) {
        String page = get(path).body();
        return page.substring(page.indexOf("<main"), page.indexOf("</main>"));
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
