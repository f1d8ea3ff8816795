package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static dev.hanbeon.simulators.toss.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfirmTest {
    private final Shop shop = new Shop();

    @Test
    void aGoodCardIsChargedOnceAndShownAsTossShowsIt() {
        String key = shop.authenticate("order-1", Card.GOOD);
        shop.pass(Duration.ofSeconds(5));
        JsonNode paid = json(shop.confirm(key));

        assertThat(paid.get("status").asText()).isEqualTo("DONE");
        assertThat(paid.get("paymentKey").asText()).isEqualTo(key);
        assertThat(paid.get("orderName").asText()).isEqualTo("녹차 🍵");
        assertThat(paid.get("method").asText()).isEqualTo("카드");
        assertThat(paid.get("requestedAt").asText()).isEqualTo("2026-03-01T12:00:00+09:00");
        assertThat(paid.get("approvedAt").asText()).isEqualTo("2026-03-01T12:00:05+09:00");
        assertThat(Stream.of("totalAmount", "balanceAmount", "suppliedAmount", "vat")
                        .map(name -> paid.get(name).asInt()))
                .containsExactly(11_000, 11_000, 10_000, 1_000);
        assertThat(paid.get("cancels").isNull()).isTrue();
        assertThat(paid.at("/receipt/url").asText()).startsWith("https://");
        assertThat(paid.get("lastTransactionKey").asText())
                .isEqualTo(shop.payment(key).charge().transactionKey());
        assertThat(json(shop.lookUp(key))).isEqualTo(paid);
        assertThat(json(shop.get("/v1/payments/orders/order-1"))).isEqualTo(paid);
        assertThat(gist(shop.confirm(key))).isEqualTo("400 ALREADY_PROCESSED_PAYMENT");
        assertThat(shop.toss.books().totals()).isEqualTo(new Books.Totals(1, 11_000, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"599, 200 DONE, 11000", "600, 404 NOT_FOUND_PAYMENT_SESSION, 0"})
    void theWindowIsTenMinutes(int seconds, String expected, long charged) {
        String key = shop.authenticate("order-1", Card.GOOD);
        shop.pass(Duration.ofSeconds(seconds));
        assertThat(gist(shop.confirm(key))).isEqualTo(expected);
        assertThat(shop.payment(key).charged()).isEqualTo(charged);
    }

    @ParameterizedTest
    @CsvSource({"INVALID_STOPPED_CARD, 400", "REJECT_CARD_COMPANY, 403"})
    void aDeclineLeavesAnAbortedPaymentWithItsFailure(String code, int status) {
        String key = shop.authenticate("order-1", Card.declined(code));
        assertThat(gist(shop.confirm(key))).isEqualTo(status + " " + code);
        assertThat(gist(shop.lookUp(key))).isEqualTo("200 ABORTED");
        assertThat(json(shop.lookUp(key)).at("/failure/code").asText()).isEqualTo(code);
        assertThat(shop.payment(key).charged()).isZero();
    }

    @Test
    void anOrderIdIsSpentOnceApprovedAndStaysSpentWhenCancelled() {
        String first = shop.paid();
        String second = shop.authenticate("order-1", Card.GOOD);
        assertThat(gist(shop.confirm(second))).isEqualTo("400 DUPLICATED_ORDER_ID");
        shop.cancel(first, "");
        assertThat(gist(shop.confirm(second))).isEqualTo("400 DUPLICATED_ORDER_ID");
        assertThat(json(shop.get("/v1/payments/orders/order-1"))
                        .get("paymentKey")
                        .asText())
                .isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({
        "GOOD, 99, 400 BELOW_MINIMUM_AMOUNT",
        "GOOD, 100, 200 DONE",
        "VIRTUAL_ACCOUNT, 199, 400 BELOW_MINIMUM_AMOUNT",
        "VIRTUAL_ACCOUNT, 200, 200 WAITING_FOR_DEPOSIT"
    })
    void eachMethodHasAMinimum(Card.Kind kind, long amount, String expected) {
        String key = shop.toss.authenticate("order-1", "tea", amount, 0, new Card(kind, null));
        assertThat(gist(shop.confirm(key))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[]", "null", "{'paymentKey':1}", "{'paymentKey':'k','orderId':'o','amount':-1}"})
    void aMalformedBodyIsAnInvalidRequest(String body) {
        assertThat(gist(shop.toss.handle(Shop.post("/v1/payments/confirm", body, null))))
                .isEqualTo("400 INVALID_REQUEST");
    }

    @Test
    void unknownPaymentsAndPathsAreNotFound() {
        ProviderRequest confirm =
                Shop.post("/v1/payments/confirm", "{'paymentKey':'k','orderId':'order-1','amount':100}", null);
        assertThat(Stream.of(
                        shop.toss.handle(confirm),
                        shop.lookUp("%zz"),
                        shop.get("/v1/payments/orders/order-1"),
                        shop.cancel("k", "")))
                .allSatisfy(outcome -> assertThat(gist(outcome)).isEqualTo("404 NOT_FOUND_PAYMENT"));
        assertThat(gist(shop.get("/v2/payments"))).isEqualTo("404 NOT_FOUND");
    }

    @Test
    void theBrowserSdkRefusesBadOrderIdsAndLongNames() {
        for (String orderId : List.of("short", "x".repeat(65), "order#1")) {
            assertThatThrownBy(() -> shop.authenticate(orderId, Card.GOOD)).hasMessageContaining("orderId");
        }
        assertThatThrownBy(() -> shop.toss.authenticate("order-1", "차".repeat(101), 100, 0, Card.GOOD))
                .hasMessageContaining("orderName");
    }

    @ParameterizedTest
    @CsvSource({
        "Basic b3RoZXI6, 401 UNAUTHORIZED_KEY",
        "Basic dGVzdF9za19zaG9w, 403 INCORRECT_BASIC_AUTH_FORMAT",
        "Basic !, 403 INCORRECT_BASIC_AUTH_FORMAT",
        "Bearer test_sk_shop, 403 INCORRECT_BASIC_AUTH_FORMAT"
    })
    void badCredentialsChargeNothingAndLeaveTheIdempotencyKeyFree(String header, String expected) {
        ProviderRequest confirm = shop.confirmRequest(shop.authenticate("order-1", Card.GOOD), "k");
        assertThat(gist(shop.toss.handle(Shop.withHeader(confirm, "Authorization", header))))
                .isEqualTo(expected);
        assertThat(shop.toss.books().totals().charges()).isZero();
        assertThat(gist(shop.toss.handle(confirm))).isEqualTo("200 DONE");
    }

    @ParameterizedTest
    @CsvSource({"test_sk_a, 403 FDS_ERROR", "live_sk_a, 200 DONE"})
    void onlyATestKeyCanForceAnError(String secret, String expected) {
        shop.toss.changeSecretKey(secret);
        ProviderRequest confirm = shop.confirmRequest(shop.authenticate("order-1", Card.GOOD), null);
        confirm = Shop.withHeader(confirm, "Authorization", ProviderRequest.basicAuth(secret));
        assertThat(gist(shop.toss.handle(Shop.withHeader(confirm, "TossPayments-Test-Code", "FDS_ERROR"))))
                .isEqualTo(expected);
    }
}
