package dev.hanbeon.payment;

import static dev.hanbeon.payment.Shop.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Quirk;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a payment was made, and the refunds that its method cannot make. The clock starts on 1 March 2027. */
class MethodsTest {
    private static final Instant APRIL_IN_KOREA = Instant.parse("2027-03-31T15:00:00Z");

    private Shop shop = new Shop(Quirks.DEFAULT);

    @ParameterizedTest
    @CsvSource({
        "GOOD, CARD, '', false",
        "EASY_PAY, EASY_PAY, 토스페이, false",
        "FOREIGN_WALLET, EASY_PAY, 페이팔, false",
        "TRANSFER, TRANSFER, '', true",
        "ESCROW_TRANSFER, TRANSFER, '', true",
        "MOBILE_PHONE, MOBILE_PHONE, '', false",
        "GIFT_CERTIFICATE, GIFT_CERTIFICATE, '', false"
    })
    void buyerAndOperatorSeeTheMethodAndItsReceipts(Card.Kind kind, String method, String provider, boolean cash) {
        String key = shop.pay(new Card(kind, null)).paymentKey();

        assertThat(List.of(
                        payment(), shop.dossier().json(), shop.dossier().json().at("/money/0")))
                .allSatisfy(shown -> {
                    assertThat(shown.path("method").asText()).isEqualTo(method);
                    assertThat(shown.path("easyPayProvider").asText()).isEqualTo(provider);
                    assertThat(shown.path("receiptUrl").asText()).isEqualTo("https://toss.invalid/receipts/" + key);
                    assertThat(shown.path("cashReceiptUrl").asText())
                            .isEqualTo(cash ? "https://toss.invalid/cash-receipts/" + key : "");
                });
        shop.assertBooks(1, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "도서문화상품권, GIFT_CERTIFICATE",
        "GAME_GIFT_CERTIFICATE, GIFT_CERTIFICATE",
        "가상계좌, VIRTUAL_ACCOUNT",
        "조개껍데기, OTHER"
    })
    void anyNameThatTossGivesHasAMethod(String name, String method) {
        rewriteReplies(reply -> reply.put("method", name));
        shop.pay();

        assertThat(payment().path("method").asText()).isEqualTo(method);
        assertThat(payment().path("methodName").asText()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javascript:alert(1)",
                "http://toss.invalid/r",
                "//toss.invalid",
                " https://toss.invalid",
                "https://",
                "https://a\nb",
                ""
            })
    void anAddressThatIsNotHttpsIsLeftOut(String url) {
        rewriteReplies(reply -> {
            reply.putObject("receipt").put("url", url);
            reply.putObject("cashReceipt").put("receiptUrl", url);
        });
        shop.pay(Card.TRANSFER);

        assertThat(payment().path("status").asText()).isEqualTo("APPROVED");
        assertThat(payment().toString() + shop.dossier().json()).doesNotContain("eceiptUrl");
    }

    @Test
    void aChargeThatAnOperatorBookedLearnsItsMethodAndItsCashReceiptFromALookup() {
        Attempt attempt = shop.authenticate(Card.TRANSFER);
        shop.toss.script(TossFault.after(Operation.CONFIRM, Symptom.html(504)).always());
        shop.blindLookups();
        shop.confirm(attempt).expect(ErrorCode.APPROVAL_PENDING);
        shop.skip(13 * 60);
        shop.onApproval(attempt, "close", shop.asSucceeded(shop.chargeKey(attempt)))
                .expect(200);
        assertThat(payment().has("method")).isFalse();

        shop.toss.clearFaults();
        shop.toss.consoleCancel(attempt.paymentKey(), 100);
        rewriteReplies(reply -> reply.putNull("cashReceipt"));
        shop.notice(1);
        shop.pass(30);

        assertThat(payment().path("method").asText()).isEqualTo("TRANSFER");
        assertThat(payment().path("cashReceiptUrl").asText())
                .as("the receipt, not its cancel")
                .endsWith(attempt.paymentKey());
    }

    @ParameterizedTest
    @CsvSource({"GIFT_CERTIFICATE, WHOLE_ONLY", "MOBILE_PHONE, WHOLE_ONLY", "ESCROW_TRANSFER, ESCROW"})
    void aPartThatTheMethodForbidsIsNotSentAndTheWholeStillGoesBack(Card.Kind kind, String limit) {
        shop = new Shop(Quirks.of(Quirk.PHONE_CANCELS_ONLY_WHOLE));
        shop.pay(new Card(kind, null));

        refundAPart();
        assertWaitsForAnOperator("part", limit, 0);

        shop.refund();
        shop.assertBooks(1, 1, Shop.AMOUNT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartOfAPaymentInEscrowCanBeRetriedOnceTheBuyerHasConfirmed(boolean hidden) {
        shop = new Shop(hidden ? Quirks.of(Quirk.ESCROW_SHOWS_PARTIAL_CANCELABLE) : Quirks.DEFAULT);
        Attempt attempt = shop.pay(Card.ESCROW_TRANSFER);
        refundAPart();
        assertWaitsForAnOperator("part", "ESCROW", hidden ? 1 : 0);

        shop.toss.confirmPurchase(attempt.paymentKey());
        shop.onRefund("part", "retry", shop.signed()).expect(202);
        shop.dispatch();

        shop.assertBooks(1, 1, 3_000);
        assertThat(shop.refundRow("part").json().has("methodLimit")).isFalse();
    }

    @Test
    void aPhonePaymentIsRefundedUpToTheLastSecondOfItsMonthInKorea() {
        shop.pay(Card.MOBILE_PHONE);
        assertThat(shop.dossier().json().at("/refundLimits/until").asText()).isEqualTo(APRIL_IN_KOREA.toString());

        shop.skip(Duration.between(shop.now(), APRIL_IN_KOREA).toSeconds() - 1);
        shop.refund();

        shop.assertBooks(1, 1, Shop.AMOUNT);
    }

    @ParameterizedTest
    @CsvSource({
        "MOBILE_PHONE, 31, false, 1",
        "MOBILE_PHONE, 31, true, 2",
        "TRANSFER, 180, false, 1",
        "TRANSFER, 180, true, 2",
        "EASY_PAY, 365, false, 1"
    })
    void aLateRefundGoesToAnOperatorHoweverTossRefusesIt(Card.Kind kind, int days, boolean asOutage, int cancels) {
        shop = new Shop(Quirks.of(asOutage ? Quirk.LATE_CANCEL_IS_SERVER_ERROR : Quirk.CANCELS_END_AFTER_A_YEAR));
        shop.pay(new Card(kind, null));
        shop.skip(Duration.ofDays(days).toSeconds());

        shop.refund();

        assertWaitsForAnOperator("full", "DEADLINE_PASSED", cancels);
    }

    @Test
    void theLateRefundOfAnOrphanIsNotTriedForADayEither() {
        Attempt attempt = shop.chargeBehindAFailedAttempt();
        rewriteReplies(reply -> reply.put("method", "휴대폰"));
        shop.toss.refuseCancels(attempt.paymentKey(), "FAILED_METHOD_HANDLING_CANCEL");
        shop.skip(Duration.ofDays(31).toSeconds());

        shop.pass(30);

        assertThat(shop.refundStatus("orphan-1")).isEqualTo("FAILED");
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(2);
    }

    @Test
    void aPartThatDoesNotFitAnInstantDiscountIsSentOnceAndTheWholeStillGoesBack() {
        String key = shop.pay().paymentKey();
        shop.toss.refuseCancels(key, "EXCEED_CANCEL_AMOUNT_DISCOUNT_AMOUNT");
        refundAPart();
        assertWaitsForAnOperator("part", "DISCOUNT", 1);

        shop.toss.allowCancels(key);
        shop.refund();
        shop.assertBooks(1, 1, Shop.AMOUNT);
    }

    @Test
    void aRefusalThatIsNotTheMethodsNamesNoLimit() {
        shop.toss.refuseCancels(shop.pay().paymentKey(), "REFUND_REJECTED");
        shop.refund();

        assertThat(shop.refundStatus("full")).isEqualTo("FAILED");
        assertThat(shop.refundRow("full").json().has("methodLimit")).isFalse();
        assertThat(shop.dossier().json().has("refundLimits")).isFalse();
    }

    private void assertWaitsForAnOperator(String refundId, String limit, int cancels) {
        shop.pass(15);
        assertThat(shop.refundStatus(refundId)).isEqualTo("FAILED");
        shop.passHours(3);
        assertThat(shop.refundRow(refundId).text("methodLimit")).isEqualTo(limit);
        assertThat(shop.gauge("refund-failed")).isEqualTo(1);
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(cancels);
        shop.assertBooks(1, 0, 0);
    }

    private void refundAPart() {
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
    }

    private JsonNode payment() {
        return shop.buyer.get("/v1/payments/" + ORDER).expect(200).json();
    }

    private void rewriteReplies(Consumer<ObjectNode> change) {
        shop.route(call -> shop.exchange(call).map(reply -> {
            JsonNode body = Json.tree(reply.body());
            if (body instanceof ObjectNode payment) {
                change.accept(payment);
            }
            return new Transport.Reply(reply.status(), body.toString());
        }));
    }
}
