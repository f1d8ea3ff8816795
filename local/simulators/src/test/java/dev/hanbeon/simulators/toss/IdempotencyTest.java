package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.CallRecord.Handling;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdempotencyTest {
    private final Shop shop = new Shop();
    private final String key = shop.authenticate("order-1", Card.GOOD);

    @Test
    void aRepeatGetsTheFirstAnswerForFifteenDays() {
        Outcome first = shop.confirm(key, "k");
        shop.cancel(key, "");
        shop.pass(Duration.ofDays(15).minusSeconds(2));
        assertThat(shop.confirm(key, "k")).isEqualTo(first);
        shop.pass(Duration.ofSeconds(1));
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("400 ALREADY_PROCESSED_PAYMENT");
    }

    @Test
    void aReusedKeyReturnsAnotherPaymentsAnswer() {
        Outcome first = shop.confirm(key, "k");
        String other = shop.authenticate("order-2", Card.GOOD);
        assertThat(shop.confirm(other, "k")).isEqualTo(first);
        assertThat(shop.payment(other).charged()).isZero();
    }

    @Test
    void aKeyIsScopedToItsUrlAndSecret() {
        shop.confirm(key, "k");
        assertThat(gist(shop.cancelAtOnce(key, "", "k"))).isEqualTo("200 CANCELED");
        shop.toss.changeSecretKey("test_sk_new");
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("401 UNAUTHORIZED_KEY");
        ProviderRequest again = Shop.withHeader(
                shop.confirmRequest(key, "k"), "Authorization", ProviderRequest.basicAuth("test_sk_new"));
        assertThat(gist(shop.toss.handle(again))).isEqualTo("400 ALREADY_PROCESSED_PAYMENT");
    }

    @Test
    void anErrorIsReplayedEvenForACorrectedBody() {
        shop.confirm(key);
        shop.cancelAtOnce(key, "'cancelAmount':99999", "k");
        assertThat(gist(shop.cancelAtOnce(key, "", "k"))).isEqualTo("403 NOT_CANCELABLE_AMOUNT");
        assertThat(gist(shop.cancelAtOnce(key, "", "k2"))).isEqualTo("200 CANCELED");
    }

    @Test
    void aKeyIsAtMostThreeHundredCharacters() {
        assertThat(gist(shop.confirm(key, "k".repeat(301)))).isEqualTo("400 INVALID_IDEMPOTENCY_KEY");
        assertThat(gist(shop.confirm(key, "k".repeat(300)))).isEqualTo("200 DONE");
    }

    @Test
    void aGetIgnoresTheKey() {
        ProviderRequest post = Shop.post("/v1/payments/" + key, "", "k");
        ProviderRequest get = new ProviderRequest("GET", post.target(), post.headers(), "");
        assertThat(gist(shop.toss.handle(get))).isEqualTo("200 IN_PROGRESS");
        shop.confirm(key);
        assertThat(gist(shop.toss.handle(get))).isEqualTo("200 DONE");
    }

    @Test
    void aRunningCallAnswers409AndTheLogTellsTheStory() {
        Call first = shop.toss.begin(shop.confirmRequest(key, "k"));
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("409 IDEMPOTENT_REQUEST_PROCESSING");
        assertThat(gist(shop.lookUp(key))).isEqualTo("200 IN_PROGRESS");
        Outcome answer = first.finish();
        assertThat(shop.confirm(key, "k")).isEqualTo(answer);
        assertThatThrownBy(first::finish).isInstanceOf(IllegalStateException.class);
        assertThat(shop.toss.books().calls())
                .extracting(
                        CallRecord::operation,
                        CallRecord::orderId,
                        CallRecord::handling,
                        CallRecord::acted,
                        CallRecord::status)
                .containsExactly(
                        tuple(Operation.CONFIRM, "order-1", Handling.RAN, true, 200),
                        tuple(Operation.CONFIRM, "order-1", Handling.TURNED_AWAY, false, 409),
                        tuple(Operation.LOOKUP, "order-1", Handling.RAN, false, 200),
                        tuple(Operation.CONFIRM, "order-1", Handling.REPLAYED, false, 200));
        assertThat(shop.toss.books().callsFrom(3))
                .extracting(CallRecord::idempotencyKey)
                .containsExactly("k");
    }

    @Test
    void racingThreadsRefundOncePerKey() {
        Shop rapid = new Shop(Quirk.RAPID_CANCELS_RUN, true);
        String paid = rapid.paid();
        ExecutorService threads = Executors.newFixedThreadPool(8);
        CompletableFuture.allOf(IntStream.range(0, 400)
                        .mapToObj(i -> CompletableFuture.runAsync(
                                () -> rapid.cancelAtOnce(paid, "'cancelAmount':100", "k" + i / 8), threads))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        threads.shutdown();
        assertThat(rapid.toss.books().totals()).isEqualTo(new Books.Totals(1, 11_000, 50, 5_000));
    }

    @Test
    void theSameSeedGivesTheSameReplies() {
        Shop twin = new Shop();
        assertThat(twin.confirm(twin.authenticate("order-1", Card.GOOD))).isEqualTo(shop.confirm(key));
        TossSimulator other = new TossSimulator(() -> Shop.START, 8, Shop.SECRET, Quirks.DEFAULT);
        assertThat(other.authenticate("order-1", "tea", 100, 0, Card.GOOD)).isNotEqualTo(key);
    }
}
