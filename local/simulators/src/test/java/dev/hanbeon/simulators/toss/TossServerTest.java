package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static dev.hanbeon.simulators.toss.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TossServerTest {
    private final Shop shop = new Shop();
    private final TossServer server = TossServer.start(shop.toss, 0);
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void anotherProcessCanPayRefundAndReadTheBooks() throws Exception {
        String key = json(control("authenticate", "{'orderId':'order-1','orderName':'녹차 🍵','amount':5000}"))
                .get("paymentKey")
                .asText();
        Outcome paid = send(shop.confirmRequest(key, "k"));
        assertThat(json(paid).get("orderName").asText()).isEqualTo("녹차 🍵");
        assertThat(send(shop.confirmRequest(key, "k"))).isEqualTo(paid);
        control("console-cancel", "{'paymentKey':'" + key + "','amount':2000}");

        assertThat(read("totals").toString())
                .isEqualTo("{\"charges\":1,\"charged\":5000,\"refunds\":1,\"refunded\":2000}");
        assertThat(read("payments?orderId=order-1").at("/0/charge/at").asText()).isEqualTo("2026-03-01T03:00:00Z");
        assertThat(read("payments").at("/0/card").toString()).isEqualTo("{\"kind\":\"GOOD\",\"declineCode\":null}");
        assertThat(read("calls").findValuesAsText("handling")).containsExactly("RAN", "REPLAYED");
    }

    @Test
    void anotherProcessCanChooseTheCurrencyTheMeansAndTheVersion() throws Exception {
        String order = "'orderId':'order-1','orderName':'tea','amount':9.99";
        assertThat(gist(control("authenticate", "{" + order + "}"))).isEqualTo("400 INVALID_REQUEST");
        String key = json(control("authenticate", "{" + order + ",'currency':'USD','card':'GIFT_CERTIFICATE'}"))
                .get("paymentKey")
                .asText();
        control("api-version", "{'version':'2022-07-27'}");
        JsonNode paid =
                json(send(Shop.post("/v1/payments/confirm", "{'paymentKey':'" + key + "'," + order + "}", null)));

        assertThat(paid.get("currency").asText() + " " + paid.get("totalAmount"))
                .isEqualTo("USD 9.99");
        assertThat(paid.get("isPartialCancelable").asBoolean()).isFalse();
        assertThat(paid.get("version").asText()).isEqualTo("2022-07-27");
        assertThat(paid.has("lastTransactionKey")).isFalse();
        assertThat(read("totals").get("charged").asLong()).isZero();
    }

    @Test
    void anotherProcessCanPlayTheBankAndTheWallet() throws Exception {
        String account = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        assertThat(gist(control("deposit", "{'paymentKey':'" + account + "'}"))).isEqualTo("200 DONE");
        String wallet = shop.confirmed("order-2", Card.FOREIGN_WALLET);
        control("refuse-cancels", "{'paymentKey':'" + wallet + "','code':'REFUND_REJECTED'}");
        assertThat(gist(shop.cancel(wallet, ""))).isEqualTo("400 REFUND_REJECTED");
        control("allow-cancels", "{'paymentKey':'" + wallet + "'}");
        shop.cancel(wallet, "");
        assertThat(gist(control("finish-cancel", "{'paymentKey':'" + wallet + "','status':'DONE'}")))
                .isEqualTo("200 CANCELED");
    }

    @Test
    void aLostReplyClosesTheConnectionWhileTheCallRunsOn() throws Exception {
        ProviderRequest confirm = shop.confirmRequest(shop.authenticate("order-1", Card.GOOD), "k");
        control("faults", "{'operation':'CONFIRM','timing':'WHILE_RUNNING','symptom':'NO_REPLY'}");
        assertThatThrownBy(() -> send(confirm))
                .isInstanceOf(IOException.class)
                .isNotInstanceOf(HttpTimeoutException.class);
        assertThat(gist(send(confirm))).isEqualTo("409 IDEMPOTENT_REQUEST_PROCESSING");
        control("release", "");
        assertThat(gist(send(confirm))).isEqualTo("200 DONE");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHungOrStalledCallWaitsWhileOthersAreServed(boolean stall) throws Exception {
        ProviderRequest confirm = shop.confirmRequest(shop.authenticate("order-1", Card.GOOD), "k");
        shop.toss.script(TossFault.after(Operation.CONFIRM, stall ? Symptom.STALL_AFTER_HEADERS : Symptom.HANG));
        CompletableFuture<StatusChange> charged = new CompletableFuture<>();
        shop.toss.onStatusChange(charged::complete);
        CompletableFuture<Integer> headers = new CompletableFuture<>();
        CompletableFuture<?> whole = client.sendAsync(http(confirm), head -> {
            headers.complete(head.statusCode());
            return HttpResponse.BodySubscribers.discarding();
        });
        (stall ? headers : charged).get(30, TimeUnit.SECONDS);

        assertThat(gist(send(confirm))).isEqualTo("200 DONE");
        assertThatThrownBy(() -> whole.get(100, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        assertThat(headers.isDone()).isEqualTo(stall);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "authenticate | { | orderId",
                "authenticate | {'orderId':'order-1','orderName':'tea','amount':100,'card':'DECLINED'} | declineCode",
                "faults | {'operation':'PAY','timing':'AFTER','symptom':'HANG'} | operation",
                "faults | {'operation':'CANCEL','timing':'AFTER','symptom':'ERROR','code':'X'} | status",
                "faults | {'operation':'CANCEL','timing':'AFTER','symptom':'HANG','times':0} | times"
            })
    void aBadCommandNamesItsField(String route, String body, String field) throws Exception {
        Outcome refused = control(route, body);
        assertThat(gist(refused)).isEqualTo("400 INVALID_REQUEST");
        assertThat(json(refused).get("message").asText()).contains(field);
    }

    @Test
    void anOversizedBodyIsRefused() throws Exception {
        assertThat(gist(control("authenticate", " ".repeat((1 << 20) + 1)))).isEqualTo("413 INVALID_REQUEST");
    }

    private Outcome control(String route, String body) throws Exception {
        return send(new ProviderRequest("POST", SimulatorRoutes.PREFIX + route, Map.of(), body.replace('\'', '"')));
    }

    private JsonNode read(String route) throws Exception {
        return json(send(new ProviderRequest("GET", SimulatorRoutes.PREFIX + route, Map.of(), "")));
    }

    private Outcome send(ProviderRequest request) throws Exception {
        HttpResponse<String> response = client.send(http(request), HttpResponse.BodyHandlers.ofString());
        return Reply.text(
                response.statusCode(),
                response.headers().firstValue("Content-Type").orElseThrow(),
                response.body());
    }

    private HttpRequest http(ProviderRequest request) {
        HttpRequest.Builder builder = HttpRequest.newBuilder(server.url().resolve(request.target()))
                .timeout(Duration.ofSeconds(30))
                .method(request.method(), HttpRequest.BodyPublishers.ofString(request.body()));
        request.headers().forEach(builder::header);
        return builder.build();
    }
}
