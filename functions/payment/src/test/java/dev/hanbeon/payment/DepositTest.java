package dev.hanbeon.payment;

import static dev.hanbeon.payment.Shop.AMOUNT;
import static dev.hanbeon.payment.Shop.BUYER;
import static dev.hanbeon.payment.Shop.ORDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentDepositRequested;
import dev.hanbeon.contracts.events.PaymentDisputed;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.deposit.UnpaidAccounts;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DepositTest extends Scenarios {
    @Test
    void confirmGivesTheAccountAndOurDeadlineAndTheOrderTakesNoOtherPayment() {
        Attempt card = shop.authenticate(Card.GOOD);
        Instant dueAt = shop.now().plus(Duration.ofHours(24));
        Attempt attempt = shop.openAccount();

        Reply reply = shop.confirm(attempt).expect(202);
        assertThat(reply.text("status")).isEqualTo("WAITING_FOR_DEPOSIT");
        assertThat(reply.json().at("/virtualAccount/accountNumber").asText()).matches("X\\d{13}");
        assertThat(Instant.parse(reply.json().at("/virtualAccount/dueAt").asText()))
                .isEqualTo(dueAt);
        shop.open().expect(ErrorCode.DEPOSIT_PENDING);
        shop.confirm(card).expect(ErrorCode.DEPOSIT_PENDING);
        shop.pass(40);
        shop.askExpiry();

        assertThat(shop.heard(Event.class))
                .containsExactly(new PaymentDepositRequested(ORDER, BUYER, "녹차 🍵", AMOUNT, 2, 0, dueAt, false));
        assertThat(shop.gauge("approval")).isZero();
        shop.assertBooks(0, 0, 0);
    }

    @Test
    void aDepositIsFoundWithoutAWebhookAndPaysTheOrder() {
        Attempt attempt = shop.payByDeposit();

        assertThat(shop.heard(PaymentCompleted.class)).containsExactly(new PaymentCompleted(ORDER, AMOUNT));
        assertThat(shop.confirm(attempt).expect(200).text("method")).isEqualTo("VIRTUAL_ACCOUNT");
        shop.assertBooks(1, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eitherWebhookStartsTheHoldAndTheDepositCountsOnlyAfterIt(boolean flat) {
        Attempt attempt = shop.openAccount();
        shop.passHours(3);
        hearWebhooks(flat);
        shop.toss.deposit(attempt.paymentKey());

        shop.pass(5);
        assertThat(shop.confirm(attempt)
                        .expect(202)
                        .json()
                        .path("virtualAccount")
                        .has("depositSeenAt"))
                .isTrue();
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).isEmpty();
        shop.pass(1);
        assertThat(shop.status()).isEqualTo("APPROVED");
    }

    @Test
    void aNoticeWithAnotherSecretWritesNothingAndAForgedDepositPaysNothing() {
        Attempt attempt = shop.openAccount();
        shop.passHours(3);
        List<Row> before = shop.harness.rows();
        post("{\"secret\":\"guessed\",\"status\":\"DONE\",\"orderId\":\"order-one_1\"}");
        assertThat(shop.harness.rows()).isEqualTo(before);

        int lookups = shop.keysOf(Operation.LOOKUP).size();
        for (int second = 0; second < 180; second += 5) {
            post("{\"data\":{\"orderId\":\"order-one_1\",\"paymentKey\":\"%s\",\"status\":\"DONE\"}}"
                    .formatted(attempt.paymentKey()));
            shop.harness.sweep("reconcile");
            shop.skip(5);
        }
        assertThat(shop.keysOf(Operation.LOOKUP).size() - lookups).isBetween(2, 3);
        assertThat(shop.status()).isEqualTo("WAITING_FOR_DEPOSIT");
    }

    @Test
    void aDepositReversedInItsHoldIsAskedForAgainAndTheSecondHasAHoldAndATimeOfItsOwn() {
        Attempt attempt = shop.openAccount();
        hearWebhooks(true);
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.pass(20);
        assertThat(shop.heard(PaymentDepositRequested.class))
                .extracting(PaymentDepositRequested::reversals)
                .containsExactly(0, 1);

        Instant paidAt = shop.now();
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(4);
        assertThat(shop.heard(PaymentCompleted.class)).isEmpty();
        shop.pass(2);
        shop.assertBooks(1, 0, 0);
        assertThat(shop.money(MoneyEntry.Kind.CHARGE).get(0).at())
                .isBetween(paidAt.minusSeconds(1), paidAt.plusSeconds(60));
    }

    @Test
    void aReversalAndASecondDepositBetweenTwoLookupsStartTheHoldAgain() {
        Attempt attempt = shop.openAccount();
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(5);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.toss.deposit(attempt.paymentKey());

        shop.pass(5);
        assertThat(shop.status()).isEqualTo("WAITING_FOR_DEPOSIT");
        shop.pass(1);
        assertThat(shop.status()).isEqualTo("APPROVED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReversalAfterTheDepositCountedIsADisputeUntilTheBuyerPaysAgain(boolean webhooks) {
        Attempt attempt = shop.payByDeposit();
        if (webhooks) {
            hearWebhooks(true);
        }
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.pass(webhooks ? 1 : 10);
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(AMOUNT);
        assertThat(shop.gauge("recheck-contradicted")).isOne();

        shop.passHours(3);
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(5);
        assertThat(shop.dossier().number("disputedAmount"))
                .as("the second deposit has a hold too")
                .isEqualTo(AMOUNT);
        shop.pass(webhooks ? 1 : 30);
        assertThat(shop.heard(PaymentDisputed.class).stream().distinct())
                .extracting(PaymentDisputed::missingAmount)
                .containsExactly(AMOUNT, 0L);
        assertThat(shop.gauge("recheck-contradicted")).isZero();
        shop.assertBooks(1, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "300"})
    void eachReversalOfADepositThatCountedAsksTheBuyerAgainAndShowsTheAccountUntilTheNextHasStood(String hold) {
        offer("depositHoldSeconds", hold);
        Attempt attempt = shop.payByDeposit();
        hearWebhooks(true);
        for (int round = 0; round < 2; round++) {
            assertThat(accountShown().isMissingNode()).isTrue();
            shop.toss.reverseDeposit(attempt.paymentKey());
            shop.pass(2);
            assertThat(accountShown().path("accountNumber").asText()).matches("X\\d{13}");
            assertThat(accountShown().has("depositSeenAt")).isFalse();

            shop.toss.deposit(attempt.paymentKey());
            shop.pass(2);
            assertThat(accountShown().has("depositSeenAt")).isEqualTo(!hold.equals("0"));
            shop.pass(6);
        }
        assertThat(shop.heard(PaymentDepositRequested.class))
                .filteredOn(PaymentDepositRequested::afterPayment)
                .extracting(PaymentDepositRequested::reversals)
                .containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cancelled", "dismissed", "lapsed", "closed"})
    void aReversedDepositIsNoLongerAskedForOnceItWouldBeLost(String why) {
        Attempt attempt = shop.payByDeposit();
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.passHours(2);
        assertThat(accountShown().isObject()).isTrue();

        switch (why) {
            case "cancelled" -> shop.cancelOrder();
            case "dismissed" ->
                shop.operator
                        .post("/admin/rechecks/order-one_1/dismiss", shop.evidence())
                        .expect(200);
            case "lapsed" -> shop.skip(Duration.ofDays(7).toSeconds());
            default -> {
                shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
                shop.passHours(1);
            }
        }
        assertThat(accountShown().isMissingNode()).isTrue();
    }

    @Test
    void anOldAnswerDoesNotEndTheDisputeThatALaterLookupBegan() {
        Attempt attempt = shop.payByDeposit();
        shop.passHours(2);
        shop.notice(1);
        shop.duringNextCall(() -> {
            shop.toss.reverseDeposit(attempt.paymentKey());
            shop.pass(1);
        });

        shop.harness.sweep("reconcile");

        assertThat(shop.heard(PaymentDisputed.class))
                .extracting(PaymentDisputed::missingAmount)
                .containsOnly(AMOUNT);
        assertThat(shop.gauge("recheck-contradicted")).isOne();
    }

    @Test
    void aReversalCountsAlthoughALaterLookupGotNoAnswer() {
        Attempt attempt = shop.payByDeposit();
        shop.passHours(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.notice(1);
        shop.duringNextCall(() -> {
            shop.route(call -> Optional.empty());
            shop.pass(1);
        });

        shop.harness.sweep("reconcile");

        assertThat(shop.gauge("recheck-contradicted")).isOne();
    }

    @Test
    void closingTheAccountOfAReversedDepositInTheConsoleEndsNoDisputeAndIsNoRefund() {
        Attempt attempt = shop.payByDeposit();
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.pass(10);
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.passHours(1);
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(AMOUNT);

        shop.refund();
        shop.pass(5);
        assertThat(shop.money(MoneyEntry.Kind.REFUND)).isEmpty();
        shop.onRefund("full", "close", shop.asFailed()).expect(200);
        shop.onRefund(
                        "full",
                        "paid-another-way",
                        "{\"amount\":0," + shop.evidence().substring(1))
                .expect(200);
        assertThat(shop.status()).isEqualTo("REFUNDED");
    }

    @Test
    void aRefundThatFindsTheDepositGoneStopsTheOrder() {
        Attempt attempt = shop.payByDeposit();
        shop.passHours(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.requestPart("r001", 3000, 0);
        shop.pass(2);

        assertThat(shop.heard(PaymentDisputed.class)).contains(new PaymentDisputed(ORDER, 1, AMOUNT));
    }

    @Test
    void cancellingAnOrderWhoseDepositIsGoneClosesTheAccountBeforeItsRefundCanBeEnded() {
        Attempt attempt = shop.payByDeposit();
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.pass(10);
        shop.toss.refuseCancels(attempt.paymentKey(), "FAILED_REFUND_PROCESS");
        shop.refund();
        shop.pass(5);
        shop.onRefund("full", "close", shop.asFailed()).expect(200);
        String nothing = "{\"amount\":0," + shop.evidence().substring(1);
        shop.onRefund("full", "paid-another-way", nothing).expect(ErrorCode.NOT_SAFE_YET);

        shop.toss.allowCancels(attempt.paymentKey());
        shop.pass(1);
        assertThat(isOpen(attempt)).isFalse();
        shop.onRefund("full", "paid-another-way", nothing).expect(200);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.toss.books().totals().refunded()).isZero();
    }

    @Test
    void atTheDeadlineTheOrderIsGivenUpOnlyOnceTossHasClosedTheAccount() {
        Attempt attempt = shop.openAccount();
        shop.toss.refuseCancels(attempt.paymentKey(), "FAILED_REFUND_PROCESS");
        shop.passHours(23);
        assertThat(shop.keysOf(Operation.CANCEL)).isEmpty();
        shop.onApproval(attempt, "close", shop.asFailed()).expect(ErrorCode.LEDGER_CONFLICT);
        shop.passHours(2);
        shop.askExpiry();
        assertThat(shop.heard(PaymentFailed.class)).isEmpty();
        assertThat(shop.gauge("approval")).isOne();
        assertThat(shop.harness.measured(Metric.OLDEST_AGE_SECONDS, "approval"))
                .last()
                .isEqualTo(3600.0);

        shop.toss.allowCancels(attempt.paymentKey());
        shop.passHours(1);
        assertThat(isOpen(attempt)).isFalse();
        assertThat(shop.heard(PaymentFailed.class))
                .containsExactly(new PaymentFailed(ORDER, PaymentFailed.Reason.EXPIRED));
        assertThat(shop.gauge("approval")).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDepositThatBeatsTheClosingPaysALiveOrderAndIsOwedBackToACancelledOne(boolean cancelled) {
        Attempt attempt = shop.openAccount();
        if (cancelled) {
            shop.cancelOrder();
        } else {
            shop.skip(24 * 3600);
        }
        shop.duringNextCall(() -> shop.toss.deposit(attempt.paymentKey()));
        shop.pass(8);

        assertThat(shop.keysOf(Operation.CANCEL).get(0)).startsWith("void-");
        assertThat(shop.heard(PaymentFailed.class)).isEmpty();
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).hasSize(1);
        assertThat(shop.dossier().json().path("refunds").size()).isEqualTo(cancelled ? 1 : 0);
    }

    @Test
    void aCancellationHidesTheAccountAndClosesItEvenIfItsDepositWasReversedAndTheReplyIsLost() {
        Attempt attempt = shop.openAccount();
        shop.toss.deposit(attempt.paymentKey());
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.passHours(3);
        shop.cancelOrder();
        assertThat(shop.dossier().json().has("virtualAccount")).isFalse();
        assertThat(shop.heard(PaymentFailed.class)).isEmpty();
        shop.toss.script(TossFault.after(Operation.CANCEL, Symptom.NO_REPLY));

        shop.pass(2);
        assertThat(shop.heard(PaymentFailed.class))
                .containsExactly(new PaymentFailed(ORDER, PaymentFailed.Reason.CLOSED));
        shop.assertBooks(0, 0, 0);
    }

    @Test
    void anAccountClosedInTheConsoleAfterAReversalIsNoCharge() {
        Attempt attempt = shop.openAccount();
        hearWebhooks(true);
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.pass(2);
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.pass(30);

        assertThat(shop.status()).isEqualTo("PENDING");
        shop.assertBooks(0, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDepositRefundedInItsHoldIsNotTakenForAClosedAccountWhileTossSaysNothingOfTheRefund(boolean second) {
        Attempt attempt = shop.openAccount();
        hearWebhooks(true);
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(2);
        if (second) {
            shop.toss.reverseDeposit(attempt.paymentKey());
            shop.pass(2);
            shop.toss.deposit(attempt.paymentKey());
        }
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        sayNothingOfRefunds();
        shop.pass(10);
        assertThat(shop.status()).isNotEqualTo("PENDING");

        shop.route(shop::exchange);
        shop.pass(30);
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).hasSize(1);
        assertThat(shop.money(MoneyEntry.Kind.REFUND)).hasSize(1);
    }

    @Test
    void aClosedAccountOfWhichTossNeverTellsMoreIsGivenUpAfterADay() {
        Attempt attempt = shop.openAccount();
        shop.toss.deposit(attempt.paymentKey());
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.route(call -> shop.exchange(call)
                .map(reply -> new Transport.Reply(
                        reply.status(),
                        reply.body().replace("\"cancels\"", "\"unread\"").replace("refundStatus", "untold"))));
        shop.passHours(23);
        assertThat(shop.gauge("approval")).isOne();
        shop.passHours(3);
        assertThat(shop.gauge("approval")).isZero();
        shop.passHours(25);
        shop.notice(1);
        shop.pass(2);
        assertThat(shop.gauge("recheck")).isZero();
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).isEmpty();
    }

    @Test
    void anAccountThatLapsesEarlyLeavesTheOrderPayableUntilOurDeadlineAndNoLonger() {
        offer("depositHours", "24");
        Instant start = shop.now();
        Attempt attempt = shop.authenticate(Card.VIRTUAL_ACCOUNT);
        shop.toss.chooseValidity(attempt.paymentKey(), Duration.ofHours(1));
        assertThat(dueAt(shop.confirm(attempt))).isEqualTo(start.plus(Duration.ofHours(1)));
        shop.passHours(2);
        assertThat(shop.confirm(attempt).expect(402).text("providerCode")).isEqualTo("VIRTUAL_ACCOUNT_LAPSED");
        assertThat(shop.status()).isEqualTo("PENDING");
        assertThat(shop.gauge("recheck")).isZero();

        assertThat(dueAt(shop.confirm(shop.authenticate(Card.VIRTUAL_ACCOUNT))))
                .isEqualTo(start.plus(Duration.ofHours(24)));
        shop.passHours(22);
        assertThat(shop.status()).isEqualTo("CLOSED");
    }

    @Test
    void aBuyerGetsNoMoreAccountsThanAllowedUntilAnOrderEnds() {
        offer("maxUnpaidAccounts", "1");
        shop.openAccount();
        shop.harness.deliver(new OrderPayable(
                "order-two", BUYER, "쌀", AMOUNT, 0, shop.now(), shop.now().plusSeconds(300)));

        Attempt refused = accountOfOrderTwo();
        assertThat(shop.confirm(refused).expect(402).text("providerCode")).isEqualTo("TOO_MANY_UNPAID_ACCOUNTS");
        assertThat(isOpen(refused)).isFalse();
        shop.cancelOrder();
        shop.pass(1);
        shop.confirm(accountOfOrderTwo()).expect(202);
    }

    @Test
    void anAccountWhoseConfirmWasLostIsFoundAndHonouredEvenIfTheShopThenStopsOfferingThem() {
        offer("depositHours", "24");
        Attempt attempt = shop.authenticate(Card.VIRTUAL_ACCOUNT);
        hearWebhooks(false);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.pass(3);
        offer("depositHours", "0");
        shop.passHours(2);

        shop.confirm(attempt).expect(202);
        assertThat(shop.heard(PaymentDepositRequested.class)).hasSize(1);
        assertThat(shop.gauge("recheck")).isZero();
        assertThat(shop.operator.get("/admin/approvals").json().path("items")).isEmpty();
        assertThat(shop.operator
                        .get("/admin/approvals?status=WAITING_FOR_DEPOSIT")
                        .json()
                        .at("/items/0/deposit/stage")
                        .asText())
                .isEqualTo("AWAITED");
    }

    @Test
    void aDepositOnAnAttemptThatWasGivenUpIsAnOrphanOnceItHasStood() {
        Attempt attempt = shop.openAccount();
        shop.blindLookups();
        shop.pass(15);
        shop.onApproval(attempt, "close", shop.asFailed()).expect(200);
        shop.toss.clearFaults();
        shop.toss.deposit(attempt.paymentKey());

        shop.pass(4);
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).isEmpty();
        shop.pass(3);
        shop.refundRow("orphan-1").expect(200);
        assertThat(shop.heard(PaymentCompleted.class)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 25})
    void aDepositOnAnAttemptThatWasGivenUpIsBookedThoughTossIsSlowToShowItsRefund(int hoursOfOutage) {
        Attempt attempt = shop.openAccount();
        shop.blindLookups();
        shop.pass(15);
        shop.onApproval(attempt, "close", shop.asFailed()).expect(200);
        shop.toss.deposit(attempt.paymentKey());
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.skip(Duration.ofHours(hoursOfOutage).toSeconds());
        shop.toss.clearFaults();
        sayNothingOfRefunds();
        shop.pass(10);

        shop.route(shop::exchange);
        shop.pass(40);
        assertThat(shop.money(MoneyEntry.Kind.CHARGE)).hasSize(1);
        assertThat(shop.money(MoneyEntry.Kind.REFUND)).hasSize(1);
    }

    /** Each letter is a step: a deposit, a reversal, ten minutes, or the order's cancellation. */
    @ParameterizedTest
    @ValueSource(strings = {"w", "wc", "dw", "drw", "drwc", "drwdw", "dwrwdw"})
    void theDayMatchesWhateverHappenedToAnAccount(String story) {
        LocalDate day = playDay(story);
        // Toss may also settle a reversed deposit and its reversal, which a person sees once the account has ended.
        boolean settlesReversal = opposite && story.matches(".*r.*[cd].*");
        assertThat(shop.operator.get("/admin/comparisons/" + day).text("status"))
                .isEqualTo(settlesReversal ? "MISMATCHED" : "MATCHED");
        assertThat(shop.harness.all(Difference.TYPE))
                .filteredOn(difference -> difference.status() != Difference.Status.RESOLVED)
                .extracting(Difference::kind)
                .isEqualTo(Collections.nCopies(settlesReversal ? 2 : 0, Difference.Kind.UNKNOWN_PAYOUT));
    }

    @Test
    void theComparisonFindsAReversalThatNothingElseTold() {
        assumeFalse(opposite, "Toss lists no reversals");
        Attempt attempt = shop.payByDeposit();
        shop.passHours(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.passHours(26);
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(AMOUNT);
    }

    @Test
    void anErasureLeavesNoRowThatLeadsToTheBuyer() {
        shop.payByDeposit();
        assertThat(shop.harness.all(UnpaidAccounts.TYPE)).hasSize(1);
        shop.harness.deliver(new ErasureRequested("e1", 1, List.of("payment"), false, List.of(ORDER), null));
        assertThat(shop.harness.all(UnpaidAccounts.TYPE)).isEmpty();
    }

    private LocalDate playDay(String story) {
        offer("depositHours", "72");
        LocalDate day = KoreanDay.of(shop.now());
        Attempt attempt = shop.authenticate(Card.VIRTUAL_ACCOUNT);
        shop.confirm(attempt).expect(202);
        hearWebhooks(false);
        story.chars().forEach(step -> {
            switch (step) {
                case 'd' -> shop.toss.deposit(attempt.paymentKey());
                case 'r' -> shop.toss.reverseDeposit(attempt.paymentKey());
                case 'c' -> shop.cancelOrder();
                default -> shop.pass(10);
            }
        });
        shop.pass(1);
        shop.skip(Duration.between(shop.now(), Calendar.comparableAt(day)).toSeconds());
        shop.pass(4);
        return day;
    }

    private Attempt accountOfOrderTwo() {
        String tossOrderId = shop.buyer
                .post("/v1/payments/order-two/attempts", "")
                .expect(201)
                .text("tossOrderId");
        return new Attempt(tossOrderId, shop.toss.authenticate(tossOrderId, "쌀", AMOUNT, 0, Card.VIRTUAL_ACCOUNT));
    }

    private JsonNode accountShown() {
        return shop.buyer.get("/v1/payments/" + ORDER).expect(200).json().path("virtualAccount");
    }

    private void offer(String setting, String value) {
        shop.harness.use(shop.ports().settings().with(setting, value));
    }

    private static Instant dueAt(Reply confirmed) {
        return Instant.parse(
                confirmed.expect(202).json().at("/virtualAccount/dueAt").asText());
    }

    private boolean isOpen(Attempt attempt) {
        return shop.toss.books().payment(attempt.paymentKey()).orElseThrow().takesDeposit(shop.now());
    }

    private void sayNothingOfRefunds() {
        shop.route(call -> shop.exchange(call)
                .map(reply -> new Transport.Reply(
                        reply.status(),
                        reply.body().replace("\"cancels\"", "\"unread\"").replace("\"PENDING\"", "\"NONE\""))));
    }

    private void hearWebhooks(boolean flat) {
        shop.toss.onStatusChange(change -> post(flat ? change.depositCallbackBody() : change.webhookBody()));
    }

    private void post(String webhook) {
        shop.harness.buyer(null).post("/webhooks/toss", webhook).expect(200);
    }
}
