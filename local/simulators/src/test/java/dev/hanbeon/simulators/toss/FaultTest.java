package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome.NoReply;
import dev.hanbeon.simulators.toss.SimulatedPayment.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private final Shop shop = new Shop();
    private final String key = shop.authenticate("order-1", Card.GOOD);

    @ParameterizedTest
    @CsvSource({
        "BEFORE, ERROR, 400, 400 X, 400 X",
        "BEFORE, ERROR, 401, 401 X, 200 DONE",
        "BEFORE, ERROR, 409, 409 X, 200 DONE",
        "BEFORE, ERROR, 429, 429 X, 200 DONE",
        "BEFORE, PROXY_ERROR, 500, 500 X, 200 DONE",
        "BEFORE, HTML, 502, 502 text/html, 200 DONE",
        "BEFORE, NO_REPLY, 0, CLOSE, 200 DONE",
        "AFTER, ERROR, 500, 500 X, 500 X",
        "AFTER, PROXY_ERROR, 500, 500 X, 200 DONE",
        "AFTER, HTML, 502, 502 text/html, 200 DONE",
        "AFTER, NO_REPLY, 0, CLOSE, 200 DONE"
    })
    void onlyTossOwnErrorsAreRemembered(
            TossFault.Timing timing, Symptom.Kind kind, int status, String first, String repeat) {
        shop.toss.script(new TossFault(Operation.CONFIRM, timing, new Symptom(kind, status, "X"), null, null, null, 1));
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo(first);
        assertThat(shop.payment(key).charged()).isEqualTo(timing == TossFault.Timing.AFTER ? 11_000 : 0);
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo(repeat);
    }

    @Test
    void aFaultStrikesRepeatsToo() {
        shop.toss.script(TossFault.after(Operation.CONFIRM, Symptom.NO_REPLY).times(3));
        assertThat(IntStream.range(0, 4).mapToObj(unused -> gist(shop.confirm(key, "k"))))
                .containsExactly("CLOSE", "CLOSE", "CLOSE", "200 DONE");
    }

    @Test
    void aFaultStrikesOnlyItsOperationAndPayment() {
        String other = shop.authenticate("other-1", Card.GOOD);
        shop.toss.script(TossFault.before(Operation.LOOKUP, Symptom.HANG)
                .forOrders("other-")
                .always());
        shop.toss.script(TossFault.before(Operation.CANCEL, Symptom.NO_REPLY).forPayment(key));
        assertThat(gist(shop.confirm(other))).isEqualTo("200 DONE");
        assertThat(gist(shop.lookUp(key))).isEqualTo("200 IN_PROGRESS");
        assertThat(List.of(shop.lookUp(other), shop.get("/v1/payments/orders/other-1")))
                .containsOnly(NoReply.HANG);
        assertThat(gist(shop.cancel(other, ""))).isEqualTo("200 CANCELED");
        assertThat(shop.cancel(key, "")).isEqualTo(NoReply.CLOSE);
        shop.toss.clearFaults();
        assertThat(gist(shop.lookUp(other))).isEqualTo("200 CANCELED");
    }

    @Test
    void aSlowCallLandsWhenItWasDueHoweverFarTheClockJumps() {
        shop.toss.script(TossFault.runningFor(Operation.CONFIRM, Duration.ofSeconds(30)));
        assertThat(shop.confirm(key, "k")).isEqualTo(NoReply.CLOSE);
        shop.pass(Duration.ofSeconds(29));
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("409 IDEMPOTENT_REQUEST_PROCESSING");
        shop.pass(Duration.ofHours(1));
        assertThat(shop.payment(key).charge().at()).isEqualTo(Shop.START.plusSeconds(30));
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("200 DONE");
    }

    @Test
    void aHeldCallLandsOnceWhenReleased() {
        shop.confirm(key);
        shop.toss.script(TossFault.held(Operation.CANCEL).showing(Symptom.html(504)));
        assertThat(gist(shop.cancelAtOnce(key, "'cancelAmount':100", "k"))).isEqualTo("504 text/html");
        for (long refunded : new long[] {0, 100, 100}) {
            shop.pass(Duration.ofDays(1));
            assertThat(shop.payment(key).refunded()).isEqualTo(refunded);
            shop.toss.releaseHeldCalls();
        }
    }

    @Test
    void listenersRunAroundTheEffectAndOutsideTheLock() {
        List<Status> seen = new ArrayList<>();
        shop.toss.onCall(new CallListener() {
            @Override
            public void before(CallRecord call) {
                after(call);
            }

            @Override
            public void after(CallRecord call) {
                seen.add(CompletableFuture.supplyAsync(() -> shop.payment(key).status())
                        .orTimeout(30, TimeUnit.SECONDS)
                        .join());
            }
        });
        shop.confirm(key, "k");
        shop.confirm(key, "k");
        assertThat(seen).containsExactly(Status.IN_PROGRESS, Status.DONE);
    }

    @Test
    void aListenerThatThrowsBeforeTheEffectFreesTheKey() {
        shop.toss.onCall(new CallListener() {
            @Override
            public void before(CallRecord call) {
                if (call.sequence() == 0) {
                    throw new IllegalStateException("crash");
                }
            }
        });
        assertThatThrownBy(() -> shop.confirm(key, "k")).hasMessage("crash");
        assertThat(gist(shop.confirm(key, "k"))).isEqualTo("200 DONE");
    }

    @Test
    void eachStatusChangeGivesAWebhookBody() {
        List<JsonNode> events = new ArrayList<>();
        shop.toss.onStatusChange(change -> events.add(TossJson.parse(change.webhookBody())));
        shop.toss.consoleCancel(shop.confirmed("order-2", Card.GOOD), 100);
        shop.confirmed("order-3", Card.declined("FDS_ERROR"));
        shop.toss.consoleCancel(shop.confirmed("order-4", Card.VIRTUAL_ACCOUNT), 11_000);
        shop.pass(Duration.ofHours(1));
        shop.toss.catchUp();
        assertThat(events)
                .extracting(event -> event.at("/data/status").asText())
                .containsExactly("DONE", "PARTIAL_CANCELED", "ABORTED", "WAITING_FOR_DEPOSIT", "CANCELED", "EXPIRED");
        assertThat(Stream.of("/eventType", "/createdAt", "/data/failure/code")
                        .map(path -> events.get(5).at(path).asText()))
                .containsExactly("PAYMENT_STATUS_CHANGED", "2026-03-01T12:10:00.000000", "EXPIRED_PAYMENT");
    }
}
