package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookTest extends Scenarios {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{}",
                "[]",
                "null",
                "7",
                "{\"data\":[]}",
                "{\"data\":{\"orderId\":7,\"paymentKey\":{}}}",
                "{\"createdAt\":\"2027-03-01T09:00:00+09:00\",\"secret\":\"s\",\"status\":\"DONE\",\"orderId\":\"order-one_1\"}",
                "{\"eventType\":\"CANCEL_STATUS_CHANGED\",\"data\":{\"transactionKey\":\"t\",\"cancelStatus\":\"DONE\"}}",
                "{\"data\":{\"orderId\":\"order-one_1\",\"paymentKey\":\"guessed\",\"status\":\"CANCELED\"}}",
                "{\"data\":{\"orderId\":\"order-one_2\",\"paymentKey\":\"KEY\",\"status\":\"CANCELED\"}}",
                "{\"data\":{\"orderId\":\"another_1\",\"paymentKey\":\"KEY\",\"status\":\"CANCELED\"}}"
            })
    void whatNamesNoAttemptOfOursGets200AndWritesNothing(String body) {
        Attempt attempt = shop.pay();
        List<Row> before = shop.harness.rows();
        post(body.replace("KEY", attempt.paymentKey()));
        assertThat(shop.harness.rows()).isEqualTo(before);
    }

    @Test
    void aBodyThatIsNotJsonGets400() {
        shop.harness.buyer(null).post("/webhooks/toss", "<html>").expect(400);
    }

    @Test
    void theWebhooksOfADeclineAndAPaymentCostNoLookupHoweverLateTheyCome() {
        List<String> sent = new ArrayList<>();
        shop.toss.onStatusChange(change -> {
            sent.add(change.webhookBody());
            post(change.webhookBody());
        });
        shop.confirm(shop.authenticate(Card.declined("REJECT_CARD_COMPANY"))).expect(402);
        shop.pay();
        sent.forEach(this::post);
        shop.pass(3);

        assertThat(sent).hasSize(2);
        assertThat(shop.operations()).containsExactly(Operation.CONFIRM, Operation.CONFIRM);
        assertThat(shop.harness.all(Recheck.TYPE)).isEmpty();
    }

    @Test
    void aConsoleRefundIsRecordedOnceByTheNextSweep() {
        Attempt attempt = shop.pay();
        shop.toss.onStatusChange(change -> post(change.webhookBody()));
        shop.toss.consoleCancel(attempt.paymentKey(), 3_000);
        shop.pass(1);
        shop.assertBooks(1, 1, 3_000);

        hint(attempt, "PARTIAL_CANCELED");
        shop.pass(2);
        shop.assertBooks(1, 1, 3_000);
    }

    @Test
    void aFloodOfForgedHintsCostsOneLookupAMinuteAndChangesNoMoney() {
        Attempt attempt = shop.pay();
        for (int second = 0; second < 180; second += 5) {
            hint(attempt, "CANCELED");
            List<Row> waiting = shop.harness.rows();
            hint(attempt, "CANCELED");
            assertThat(shop.harness.rows()).isEqualTo(waiting);
            shop.harness.sweep("reconcile");
            shop.skip(5);
        }
        assertThat(shop.keysOf(Operation.LOOKUP)).hasSize(3);
        assertThat(shop.status()).isEqualTo("APPROVED");
        assertThat(shop.gauge("recheck")).isZero();
        shop.assertBooks(1, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRealHintDuringOrJustAfterTheLookupOfAForgedOneIsAnsweredByTheNextSweep(boolean during) {
        Attempt attempt = shop.pay();
        Runnable refund = () -> {
            shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
            hint(attempt, "CANCELED");
        };
        hint(attempt, "CANCELED");
        shop.duringNextCall(during ? refund : () -> {});
        shop.pass(1);
        if (!during) {
            refund.run();
        }
        assertThat(shop.status()).isEqualTo("APPROVED");
        shop.pass(1);
        assertThat(shop.status()).isEqualTo("REFUNDED");
    }

    @Test
    void aForgedHintDoesNotUseUpALookupThatWasWishedForLater() {
        Attempt attempt = shop.pay();
        shop.ports().update(tx -> Rechecks.request(tx, Shop.ORDER, 1, tx.now().plusSeconds(300)));
        hint(attempt, "CANCELED");
        shop.pass(3);
        shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
        shop.pass(2);
        assertThat(shop.status()).isEqualTo("REFUNDED");
    }

    @Test
    void aHintBringsTheLookupOfAnUnresolvedApprovalForward() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.toss.script(TossFault.after(Operation.CONFIRM, Symptom.html(504)).always());
        shop.blindLookups();
        shop.confirm(attempt).expect(ErrorCode.APPROVAL_PENDING);
        shop.passHours(3);
        shop.toss.clearFaults();
        shop.pass(1);
        assertThat(shop.status()).isEqualTo("APPROVING");

        hint(attempt, "DONE");
        shop.pass(1);
        assertThat(shop.status()).isEqualTo("APPROVED");
    }

    private void hint(Attempt attempt, String status) {
        post(
                "{\"eventType\":\"PAYMENT_STATUS_CHANGED\",\"data\":{\"orderId\":\"%s\",\"paymentKey\":\"%s\",\"status\":\"%s\"}}"
                        .formatted(attempt.tossOrderId(), attempt.paymentKey(), status));
    }

    private void post(String body) {
        assertThat(shop.harness
                        .buyer(null)
                        .post("/webhooks/toss", body)
                        .expect(200)
                        .json())
                .isEmpty();
    }
}
