package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentDisputed;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.toss.TossProvider;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The currency and tax-free part that a buyer's browser chooses, and the API version that the shop does. */
class WhatTossSendsTest extends Scenarios {
    private static final String DAY = "/admin/comparisons/2027-03-01";

    @BeforeEach
    void deploy() {
        shop.harness.sweep();
    }

    @ParameterizedTest
    @ValueSource(strings = {"USD", "JPY"})
    void anotherCurrencyPaysNothingAndGoesBackAndTheBuyerCanStillPay(String currency) {
        Attempt attempt = authenticate(currency, Shop.AMOUNT * 100, 0);
        Reply refused = shop.confirm(attempt).expect(ErrorCode.PAYMENT_DECLINED);
        assertThat(refused.text("providerCode")).isEqualTo("CURRENCY_NOT_KRW");
        assertThat(refused.text("retryable")).isEqualTo("true");
        assertRefundedAndNeverWon(attempt, currency, "10000");
        assertThat(shop.heard(PaymentCompleted.class)).isEmpty();

        shop.pay();
        assertThat(sumOfHours("charged")).isEqualTo(Shop.AMOUNT);
        assertThat(compare().text("status")).isEqualTo("MATCHED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theReconcilerAndAnOperatorsLookupRefundAnotherCurrency(boolean byOperator) {
        Attempt attempt = authenticate("USD", Shop.AMOUNT * 100, 0);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        if (byOperator) {
            shop.skip(80);
            assertThat(shop.onApproval(attempt, "lookup", shop.signed()).text("status"))
                    .isEqualTo("FAILED");
        }
        assertRefundedAndNeverWon(attempt, "USD", "10000");
        assertThat(shop.heard(PaymentCompleted.class)).isEmpty();
    }

    @Test
    void theComparisonFindsAChargeWithDecimalsBehindAFailedAttempt() {
        Attempt attempt = authenticate("USD", 999, 0);
        shop.confirm(attempt);
        shop.exchange(new Transport.Call(
                "POST",
                URI.create(TossProvider.ADDRESS.in(shop.ports().settings()) + "/v1/payments/confirm"),
                Map.of(
                        "Authorization",
                        ProviderRequest.basicAuth(ServiceHarness.TOSS_SECRET),
                        "Content-Type",
                        "application/json"),
                "{\"paymentKey\":\"%s\",\"orderId\":\"%s\",\"amount\":9.99}"
                        .formatted(attempt.paymentKey(), attempt.tossOrderId()),
                Duration.ofSeconds(1)));
        assertThat(compare().text("status")).isEqualTo("INCOMPLETE");
        Reply differences = shop.operator.get(DAY + "/differences");
        assertThat(differences.text("items/0/foreignAmount/value")).isEqualTo("9.99");
        assertThat(differences.number("items/0/tossAmount")).isZero();

        assertRefundedAndNeverWon(attempt, "USD", "9.99");
        assertThat(shop.operator.get(DAY).text("status")).isEqualTo("MATCHED");
    }

    @Test
    void anotherCurrencyThatAnOperatorVouchedForIsDisputedRefundedAndTakenOutOfTheTotals() {
        Attempt attempt = authenticate("USD", Shop.AMOUNT * 100, 0);
        vouchFor(attempt);
        for (int i = 0; i < 120; i++) {
            shop.skip(1);
            shop.harness.seed(MoneyEntry.charge(
                    "other" + i,
                    new Charge(1, "key", 1),
                    0,
                    TransactionDetails.reported("t" + i, shop.now()),
                    false,
                    shop.now()));
        }
        shop.skip(300);
        shop.harness.sweep("compare");
        assertThat(sumOfHours("charged")).isEqualTo(Shop.AMOUNT + 120);

        shop.pass(3);
        assertThat(shop.heard(PaymentDisputed.class)).contains(new PaymentDisputed(Shop.ORDER, 1, Shop.AMOUNT));
        assertThat(shop.toss.books().payment(attempt.paymentKey()).orElseThrow().kept())
                .isZero();
        assertThat(sumOfHours("charged")).isEqualTo(120);
        assertThat(sumOfHours("refunded")).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 10_000})
    void anotherTaxFreeAmountStandsAndKeepsTheDayFromMatching(long atToss) {
        shop.confirm(authenticate("KRW", Shop.AMOUNT, atToss)).expect(200);
        assertThat(shop.dossier().number("tossTaxFreeAmount")).isEqualTo(atToss);
        assertThat(shop.dossier().number("money/0/taxFreeAmount")).isEqualTo(atToss);
        compare();
        assertTheDayShowsTheTaxFreeAmount(atToss);
    }

    @Test
    void aTaxFreeAmountThatIsLearntLateReopensItsDayEvenAfterACancel() {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, 9_000);
        vouchFor(attempt);
        assertThat(compare().text("status")).isEqualTo("MATCHED");
        shop.toss.consoleCancel(attempt.paymentKey(), 4_000);
        shop.onApproval(attempt, "lookup", shop.signed()).expect(200);
        assertTheDayShowsTheTaxFreeAmount(9_000);
    }

    @Test
    void aChargeThatWasStoredWithTheOrdersTaxFreeAmountLearnsTosssAtItsRefund() {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, 0);
        leaveOut("taxFreeAmount");
        shop.confirm(attempt).expect(200);
        shop.route(shop::exchange);
        assertThat(compare().text("status")).isEqualTo("MATCHED");

        shop.requestPart("part", 3_000, 2_000);
        shop.pass(10);
        shop.assertBooks(1, 1, 3_000);
        assertTheDayShowsTheTaxFreeAmount(0);
    }

    @Test
    void aTaxFreeAmountThatARefundLearntIsBookedThoughNoLaterReplyShowsIt() {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, 0);
        vouchFor(attempt);
        shop.requestPart("part", 3_000, 2_000);
        shop.toss.consoleCancel(attempt.paymentKey(), Shop.AMOUNT - 3_000);
        leaveOut("cancels");
        shop.pass(3);
        assertThat(shop.dossier().json().get("money"))
                .filteredOn(entry -> entry.get("kind").asText().equals("CHARGE"))
                .singleElement()
                .satisfies(entry -> {
                    assertThat(entry.get("taxFreeAmount").asLong()).isZero();
                    assertThat(entry.get("orderTaxFreeAmount").asLong()).isEqualTo(Shop.TAX_FREE);
                });
    }

    @ParameterizedTest
    @CsvSource({"FAILED, 0", "FAILED, 9000", "SUCCEEDED, 9000"})
    void aChargeFirstSeenWithoutItsCancelsLearnsTosssTaxFreeAmountAndSoDoItsRefunds(String closedAs, long atToss) {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, atToss);
        loseTheReply(attempt);
        shop.toss.consoleCancel(attempt.paymentKey(), Shop.AMOUNT);
        String word = closedAs.equals("FAILED") ? shop.asFailed() : shop.asSucceeded(shop.chargeKey(attempt));
        shop.onApproval(attempt, "close", word).expect(200);
        leaveOut("cancels");
        shop.onApproval(attempt, "lookup", shop.signed()).expect(200);
        assertThat(taxFreeOf(MoneyEntry.Kind.CHARGE)).isEqualTo(Shop.TAX_FREE);

        shop.route(shop::exchange);
        shop.onApproval(attempt, "lookup", shop.signed()).expect(200);
        assertThat(taxFreeOf(MoneyEntry.Kind.CHARGE)).isEqualTo(atToss);
        assertThat(taxFreeOf(MoneyEntry.Kind.REFUND)).isEqualTo(atToss);
    }

    @Test
    void anOrphanThatWasStoredWithTheOrdersTaxFreeAmountLearnsTosssAtItsRefund() {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, 9_000);
        loseTheReply(attempt);
        shop.onApproval(attempt, "close", shop.asFailed()).expect(200);
        leaveOut("taxFreeAmount");
        shop.onApproval(attempt, "lookup", shop.signed()).expect(200);
        assertThat(taxFreeOf(MoneyEntry.Kind.CHARGE)).isEqualTo(Shop.TAX_FREE);

        shop.route(shop::exchange);
        shop.pass(10);
        assertThat(taxFreeOf(MoneyEntry.Kind.CHARGE)).isEqualTo(9_000);
        assertThat(taxFreeOf(MoneyEntry.Kind.REFUND)).isEqualTo(9_000);
    }

    @Test
    void aTaxFreeAmountThatIsLearntWhileTheDayWaitsForItsApprovalIsADifferenceToo() {
        Attempt attempt = authenticate("KRW", Shop.AMOUNT, 0);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        assertThat(compare().text("status")).isEqualTo("INCOMPLETE");
        shop.pass(3);
        assertThat(shop.operator.get(DAY + "/differences").json().findValuesAsText("kind"))
                .containsExactly("MISSING_HERE", "TAX_FREE_DIFFERS");
        assertThat(shop.operator.get(DAY).text("status")).isEqualTo("MISMATCHED");
    }

    @Test
    void cancelsOfTheOrdersOwnTaxFreePartAreNoDifference() {
        Attempt attempt = shop.pay();
        shop.toss.consoleCancel(attempt.paymentKey(), 9_000);
        shop.onApproval(attempt, "lookup", shop.signed()).expect(200);
        assertThat(shop.dossier().json().has("tossTaxFreeAmount")).isFalse();
        assertThat(compare().text("status")).isEqualTo("MATCHED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2022-07-27", "1.4"})
    void anOldVersionLosesNoChargeAndRaisesTheAlarm(String version) {
        shop.toss.useApiVersion(version);
        shop.pay();
        assertThat(shop.alarms()).isNotEmpty();
        shop.refund();
        shop.assertBooks(1, 1, Shop.AMOUNT);
        assertThat(compare().text("status")).isEqualTo("MATCHED");
    }

    @Test
    void aRefundThatAnOldVersionCannotShowWaitsAndIsPaidOnce() {
        shop.pay();
        shop.toss.useApiVersion("1.4");
        shop.requestPart("part", 3_000, 0);
        shop.pass(10);
        assertThat(shop.refundRow("part").text("lastError")).contains("API_VERSION_TOO_OLD");
        shop.toss.useApiVersion("2022-11-16");
        shop.pass(10);
        shop.assertBooks(1, 1, 3_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2022-11-16", "2024-06-01"})
    void aSupportedVersionRaisesNoAlarm(String version) {
        shop.toss.useApiVersion(version);
        shop.pay();
        assertThat(shop.alarms()).isEmpty();
    }

    private Attempt authenticate(String currency, long amount, long taxFree) {
        shop.payable();
        String tossOrderId = shop.open().expect(201).text("tossOrderId");
        return new Attempt(
                tossOrderId, shop.toss.authenticate(tossOrderId, "녹차", currency, amount, taxFree, Card.GOOD));
    }

    /** Books the charge without Toss's reply having been read. */
    private void vouchFor(Attempt attempt) {
        loseTheReply(attempt);
        shop.onApproval(attempt, "close", shop.asSucceeded(shop.chargeKey(attempt)))
                .expect(200);
    }

    private void loseTheReply(Attempt attempt) {
        shop.toss.script(TossFault.after(Operation.CONFIRM, Symptom.html(504)).always());
        shop.blindLookups();
        shop.confirm(attempt).expect(ErrorCode.APPROVAL_PENDING);
        shop.toss.clearFaults();
        shop.skip(13 * 60);
    }

    private void leaveOut(String field) {
        shop.route(call -> shop.exchange(call)
                .map(reply ->
                        new Transport.Reply(reply.status(), reply.body().replace("\"" + field + "\"", "\"unread\""))));
    }

    private long taxFreeOf(MoneyEntry.Kind kind) {
        return shop.money(kind).stream().mapToLong(MoneyEntry::taxFreeAmount).sum();
    }

    private void assertRefundedAndNeverWon(Attempt attempt, String currency, String value) {
        shop.pass(3);
        assertThat(shop.toss.books().payment(attempt.paymentKey()).orElseThrow().kept())
                .isZero();
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("SUCCEEDED");
        assertThat(shop.refundResults()).singleElement().matches(result -> result.amount() == 0);
        assertThat(shop.dossier().json().get("money")).hasSize(2).allSatisfy(entry -> {
            assertThat(entry.get("amount").asLong()).isZero();
            assertThat(entry.at("/foreignAmount/currency").asText()).isEqualTo(currency);
            assertThat(entry.at("/foreignAmount/value").decimalValue()).isEqualByComparingTo(value);
        });
        assertThat(sumOfHours("charged") + sumOfHours("refunded")).isZero();
    }

    private void assertTheDayShowsTheTaxFreeAmount(long atToss) {
        assertThat(shop.operator.get(DAY).text("status")).isEqualTo("MISMATCHED");
        Reply differences = shop.operator.get(DAY + "/differences");
        assertThat(differences.json().findValuesAsText("kind")).containsExactly("TAX_FREE_DIFFERS");
        assertThat(differences.number("items/0/tossTaxFreeAmount")).isEqualTo(atToss);
        assertThat(differences.number("items/0/ourTaxFreeAmount")).isEqualTo(Shop.TAX_FREE);
        assertThat(shop.gauge("comparison-mismatched")).isEqualTo(1);
    }

    private long sumOfHours(String field) {
        return shop.operator.get("/admin/money/totals?date=2027-03-01").json().findValues(field).stream()
                .mapToLong(JsonNode::asLong)
                .sum();
    }

    private Reply compare() {
        shop.harness.clock().advance(Duration.between(shop.now(), Instant.parse("2027-03-01T16:00:00Z")));
        shop.harness.sweep("compare");
        return shop.operator.get(DAY).expect(200);
    }
}
