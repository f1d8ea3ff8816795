package dev.hanbeon.payment;

import static dev.hanbeon.payment.Shop.AMOUNT;
import static dev.hanbeon.payment.Shop.ORDER;
import static dev.hanbeon.payment.Shop.TAX_FREE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.OrderWaitNoted;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.PaymentRefundWaiting.AccountNeeded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.Transfers;
import dev.hanbeon.payment.refund.WaitNotice;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Quirk;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DepositRefundTest extends Scenarios {
    private static final String PATH = "/payments/" + ORDER + "/refund-account";
    private static final String NUMBER = "110123456789";
    private static final String HOLDER = "홍길동";
    private static final ErasureRequested ERASURE =
            new ErasureRequested("e1", 1, List.of("payment"), false, List.of(ORDER), null);

    @Test
    void itWaitsForAnAccountAndSucceedsOnlyWhenTheMoneyHasArrived() {
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        assertThat(shop.refundStatus("full")).isEqualTo("NEEDS_ACCOUNT");
        assertThat(lastNotice().accountNeeded()).isEqualTo(new AccountNeeded(1, AMOUNT, null));
        assertThat(shop.keysOf(Operation.CANCEL)).isEmpty();

        Reply given = give("110-123-456789").expect(200);
        assertThat(given.text("accountNumber")).isEqualTo("********6789");
        assertThat(given.text("holderName")).isEqualTo("홍*동");
        assertThat(lastNotice().accountNeeded()).isNull();
        shop.passHours(20);
        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");
        assertThat(shop.status()).isEqualTo("APPROVED");
        assertThat(shop.refundResults()).isEmpty();
        assertNoAlarm();
        assertThat(rowsHolding(NUMBER)).containsExactly("refund-account");

        arrives(attempt);
        assertThat(shop.refundResults())
                .containsExactly(Shop.refunded("full", RefundOrigin.PAYMENT, AMOUNT, TAX_FREE, 0));
        shop.assertBooks(1, 1, AMOUNT);
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(1);
        assertErased();
        give(NUMBER).expect(ErrorCode.REFUND_ACCOUNT_NOT_NEEDED);
    }

    @Test
    void theDayOnWhichTossAcceptedItMatchesWhileItIsOnItsWay() {
        shop.harness.sweep("compare");
        inTransit();
        LocalDate day = shop.money(MoneyEntry.Kind.REFUND).get(0).date();
        shop.passHours(30);

        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");
        assertThat(shop.operator.get("/admin/comparisons/" + day).text("status"))
                .isEqualTo("MATCHED");
    }

    @Test
    void theAccountFromTossIsKeptBeyondItsThirtyMinutesAndNobodyIsAsked() {
        Attempt attempt = withAccountAtToss();
        shop.skip(3600);
        shop.toss.deposit(attempt.paymentKey());
        shop.pass(20);
        shop.refund();

        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");
        assertThat(shop.heard(PaymentRefundWaiting.class)).isNotEmpty().allMatch(told -> told.accountNeeded() == null);
    }

    @Test
    void theAccountOfAnOrderThatWasNeverPaidIsErased() {
        withAccountAtToss();
        assertThat(rowsHolding(NUMBER)).hasSize(1);
        shop.cancelOrder();
        shop.pass(3);
        assertErased();
    }

    @Test
    void anAccountThatNoRefundUsesIsErasedAfterThirtyDays() {
        shop.payByDeposit();
        give(NUMBER).expect(200);
        passDays(29);
        assertThat(rowsHolding(NUMBER)).hasSize(1);
        passDays(1);
        assertErased();
    }

    @Test
    void anErasureWaitsForTheRefundAndTakesAnUnusedAccountWithIt() {
        shop.payByDeposit();
        give(NUMBER).expect(200);
        shop.harness.deliver(ERASURE);
        assertErased();

        shop = new Shop(Quirks.DEFAULT);
        inTransit();
        shop.harness.deliver(ERASURE);
        assertThat(rowsHolding(NUMBER)).hasSize(1);
    }

    @Test
    void anAccountThatIsGivenDuringAnErasureGoesWithIt() {
        shop.payByDeposit();
        shop.harness.store().beforeNextCommit(() -> give(NUMBER).expect(200));
        shop.harness.deliver(ERASURE);
        assertErased();
    }

    @Test
    void anOrphanDepositNeedsAnAccountToo() {
        Attempt attempt = orphanDeposit();
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("NEEDS_ACCOUNT");

        give(NUMBER).expect(200);
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("IN_TRANSIT");
        arrives(attempt);
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("SUCCEEDED");
        shop.assertBooks(1, 1, AMOUNT);
        assertErased();
    }

    @ParameterizedTest
    @CsvSource({"true, 2", "false, 1"})
    void aTransferForAnOrphanThatWasPaidByHandIsBookedOnlyIfItDoesNotComeBack(boolean arrives, int entries) {
        shop = new Shop(Quirks.of(
                Quirk.BOUNCED_REFUND_RESTORES_BALANCE, opposite ? Quirk.REFUND_STATUS_LAGS : Quirk.DECIMAL_AMOUNTS));
        Attempt attempt = orphanDeposit();
        payByHand("orphan-1");
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.notice(1);
        shop.passHours(2);
        assertThat(shop.gauge("recheck")).isOne();

        shop.toss.endBankRefund(attempt.paymentKey(), arrives);
        shop.passHours(2);
        assertThat(shop.money(MoneyEntry.Kind.REFUND)).hasSize(entries);
        assertThat(shop.gauge("recheck")).isZero();
    }

    @Test
    void aTransferThatPaysASecondTimeIsADifferenceAlthoughItsDayWasComparedBeforeItArrived() {
        shop.harness.sweep("compare");
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        payByHand("full");
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.notice(1);
        shop.passHours(30);
        arrives(attempt);
        shop.passHours(1);

        assertThat(shop.harness.all(Difference.TYPE))
                .extracting(Difference::kind)
                .contains(Difference.Kind.PAID_TWICE);
    }

    @Test
    void aCashReceiptStandsUntilTheRefundHasArrived() {
        Attempt attempt = shop.payByDeposit();
        shop.buyer
                .post(
                        "/v1/payments/" + ORDER + "/cash-receipt",
                        "{\"type\":\"PERSONAL\",\"identityNumber\":\"01012345678\"}")
                .expect(200);
        shop.requestPart("r001", 3000, 0);
        give(NUMBER).expect(200);
        shop.pass(15);
        assertThat(shop.dossier()
                        .json()
                        .findPath("cashReceipt")
                        .findPath("amount")
                        .asLong())
                .isEqualTo(AMOUNT);

        arrives(attempt);
        shop.pass(2);
        assertThat(shop.dossier()
                        .json()
                        .findPath("cashReceipt")
                        .findPath("amount")
                        .asLong())
                .isEqualTo(7000);
    }

    @Test
    void whatAnOperatorSawBeforeTossAcceptedItCannotFailATransfer() {
        inTransit();
        shop.onRefund("full", "close", shop.asFailed()).expect(ErrorCode.NOT_SAFE_YET);
    }

    @ParameterizedTest
    @CsvSource({
        "9990112345, INVALID_REFUND_ACCOUNT_NUMBER",
        "9990212345, INVALID_REFUND_ACCOUNT_INFO",
        "9990312345, FAILED_CLOSED_ACCOUNT_REFUND"
    })
    void aWrongAccountIsTriedOnceAndCanBeCorrected(String wrong, String code) {
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        give(wrong).expect(200);
        shop.passHours(2);

        assertThat(shop.refundStatus("full")).isEqualTo("NEEDS_ACCOUNT");
        assertThat(lastNotice().accountNeeded()).isEqualTo(new AccountNeeded(2, AMOUNT, code));
        assertThat(shop.buyer
                        .get("/v1/payments/" + ORDER)
                        .json()
                        .at("/refundAccount/status")
                        .asText())
                .isEqualTo("REFUSED");
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(1);
        assertThat(rowsHolding(wrong)).isEmpty();

        give(NUMBER).expect(200);
        arrives(attempt);
        shop.assertBooks(1, 1, AMOUNT);
    }

    @Test
    void theRefusalOfAnAccountIsNotHeldAgainstOneThatWasGivenDuringTheCall() {
        Attempt attempt = shop.payByDeposit();
        give("9990112345");
        shop.route(call -> {
            Optional<Transport.Reply> reply = shop.exchange(call);
            if (call.method().equals("POST")) {
                shop.route(shop::exchange);
                shop.buyer.put("/v1" + PATH, body(NUMBER)).expect(200);
            }
            return reply;
        });
        shop.refund();

        arrives(attempt);
        assertThat(shop.refundStatus("full")).isEqualTo("SUCCEEDED");
    }

    @Test
    void aCancelWhoseReplyIsLostIsFoundAndNotSentAgain() {
        Attempt attempt = shop.payByDeposit();
        give(NUMBER);
        shop.toss.script(TossFault.after(Operation.CANCEL, Symptom.NO_REPLY));
        shop.refund();
        shop.pass(5);

        arrives(attempt);
        shop.assertBooks(1, 1, AMOUNT);
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(1);
    }

    @Test
    void aSecondRefundWaitsForTheFirstAndDoesNotTakeItsWordForItsOwn() {
        Attempt attempt = shop.payByDeposit();
        shop.requestPart("r001", 3000, 0);
        shop.refund();
        give(NUMBER);
        shop.passHours(26);
        assertThat(shop.refundRow("full").json().path("queued").asBoolean()).isTrue();
        assertThat(lastNotice().refundIds()).containsExactlyInAnyOrder("r001", "full");
        assertNoAlarm();

        shop.toss.endBankRefund(attempt.paymentKey(), true);
        shop.pass(45);
        assertThat(shop.refundStatus("r001")).isEqualTo("SUCCEEDED");
        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");

        arrives(attempt);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        shop.assertBooks(1, 2, AMOUNT);
    }

    @Test
    void aRefundFromTossesConsoleCountsOnlyWhenItHasArrivedAndEndsTheWaitForAnAccount() {
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.notice(1);
        shop.passHours(2);
        assertThat(shop.refundResults()).isEmpty();
        assertThat(lastNotice().fromConsole()).isEqualTo(AMOUNT);
        assertNoAlarm();

        arrives(attempt);
        assertThat(shop.refundStatus("full")).isEqualTo("SUCCEEDED");
        assertThat(lastNotice().fromConsole()).isZero();
        assertThat(lastNotice().accountNeeded()).isNull();
        shop.assertBooks(1, 1, AMOUNT);
    }

    @Test
    void aWorkerThatARefundInTheConsoleOvertakesDoesNotLetTheOrderShip() {
        Attempt attempt = shop.payByDeposit();
        shop.requestPart("r001", 3000, 0);
        shop.duringNextCall(() -> shop.harness.store().beforeNextRead(WaitNotice.keyOf(ORDER), () -> {
            shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
            shop.notice(1);
            shop.harness.sweep("reconcile");
        }));

        shop.dispatch();

        assertThat(lastNotice().fromConsole()).isEqualTo(AMOUNT);
    }

    @Test
    void aRefundThatIsQueuedJustAsTheTransferAheadOfItArrivesIsStillSent() {
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        shop.toss.consoleCancel(attempt.paymentKey(), 3000);
        shop.notice(1);
        shop.passHours(2);
        String inConsole = onlyRefundThatIs("IN_TRANSIT");
        shop.buyer.put("/v1" + PATH, body(NUMBER)).expect(200);
        shop.toss.endBankRefund(attempt.paymentKey(), true);

        shop.duringNextCall(() -> shop.harness.store().beforeNextCommit(shop::dispatch));
        shop.onRefund(inConsole, "lookup", shop.signed()).expect(200);
        shop.passHours(1);

        assertThat(shop.refundStatus(inConsole)).isEqualTo("SUCCEEDED");
        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");
    }

    @Test
    void aBounceThatTossTakesBackAsksForAnotherAccountAndLeavesNoRefundInTheBooks() {
        shop = new Shop(Quirks.of(
                Quirk.BOUNCED_REFUND_RESTORES_BALANCE, opposite ? Quirk.REFUND_STATUS_LAGS : Quirk.DECIMAL_AMOUNTS));
        shop.harness.sweep("compare");
        Attempt attempt = inTransit();
        LocalDate day = shop.money(MoneyEntry.Kind.REFUND).get(0).date();
        shop.passHours(30);
        bounces(attempt);

        assertThat(lastNotice().accountNeeded()).isEqualTo(new AccountNeeded(1, AMOUNT, "TRANSFER_RETURNED"));
        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount)
                .containsExactly(0L);
        assertThat(shop.operator.get("/admin/comparisons/" + day).text("status"))
                .isEqualTo("MISMATCHED");
        assertThat(shop.refundResults()).isEmpty();

        give("220123456789");
        shop.pass(15);
        arrives(attempt);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount)
                .containsExactlyInAnyOrder(0L, AMOUNT);
        assertThat(shop.toss.books().totals().refunded()).isEqualTo(AMOUNT);
    }

    @Test
    void aLookupThatABounceOvertakesLeavesTheBuyerTheirWeekToGiveAnAccount() {
        shop = new Shop(Quirks.of(Quirk.BOUNCED_REFUND_RESTORES_BALANCE, Quirk.REFUND_STATUS_LAGS));
        Attempt attempt = inTransit();
        bounces(attempt);
        give("220123456789").expect(200);

        shop.duringNextCall(() -> shop.harness.store().beforeNextRead(Refund.keyOf(ORDER, "full"), () -> {
            shop.toss.endBankRefund(attempt.paymentKey(), false);
            shop.onRefund("full", "lookup", shop.signed()).expect(200);
        }));
        shop.onRefund("full", "lookup", shop.signed()).expect(200);
        shop.passHours(2);

        assertThat(shop.refundStatus("full")).isEqualTo("NEEDS_ACCOUNT");
        assertNoAlarm();
    }

    @Test
    void aBounceThatTossKeepsGoesToAnOperatorWhoHasTossSendItAgain() {
        Attempt attempt = bouncedPart();
        assertThat(shop.refundRow("r001").text("failureCode")).isEqualTo("TRANSFER_FAILED");
        assertThat(shop.gauge("refund-failed")).isEqualTo(1);
        shop.onRefund("r001", "withdraw", shop.signed()).expect(ErrorCode.LEDGER_CONFLICT);

        shop.onRefund("r001", "retry", shop.signed()).expect(202);
        shop.pass(5);
        assertThat(shop.refundStatus("r001")).isEqualTo("IN_TRANSIT");
        shop.toss.resendBankRefund(attempt.paymentKey());
        arrives(attempt);
        assertThat(shop.refundStatus("r001")).isEqualTo("SUCCEEDED");
        shop.assertBooks(1, 1, 3000);
        assertThat(shop.keysOf(Operation.CANCEL)).hasSize(1);
    }

    @Test
    void aBounceThatIsPaidByHandCountsOnceAndTheNextTransferIsNotTakenForFailed() {
        Attempt attempt = bouncedPart();
        shop.refund();
        assertThat(shop.refundRow("full").json().path("queued").asBoolean()).isTrue();
        shop.onRefund(
                        "r001",
                        "paid-another-way",
                        "{\"amount\":1," + shop.evidence().substring(1))
                .expect(ErrorCode.LEDGER_CONFLICT);
        shop.onRefund("r001", "paid-another-way", shop.evidence()).expect(200);
        shop.dispatch();
        give("220123456789");
        shop.pass(15);
        arrives(attempt);

        // Toss goes on saying that a part has failed.
        assertThat(shop.refundStatus("full")).isEqualTo("IN_TRANSIT");
        assertThat(shop.gauge("refund-needs-operator")).isEqualTo(1);
        shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 0), 7000))
                .expect(ErrorCode.LEDGER_CONFLICT);
        shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 1), 7000))
                .expect(200);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount)
                .containsExactlyInAnyOrder(3000L, 7000L);
    }

    @Test
    void aBounceOfMoneyThatTheBuyerHasAlreadyWaitsUntilTheShopHasItBack() {
        shop = new Shop(Quirks.DEFAULT);
        Attempt attempt = shop.payByDeposit();
        shop.refund();
        payByHand("full");
        shop.toss.consoleCancel(attempt.paymentKey(), AMOUNT);
        shop.notice(1);
        bounces(attempt);
        String refundId = onlyRefundThatIs("FAILED");

        assertThat(shop.gauge("refund-failed")).isOne();
        shop.onRefund(refundId, "paid-another-way", shop.evidence()).expect(ErrorCode.LEDGER_CONFLICT);
        recordNothing(refundId);
        shop.notice(1);
        shop.passHours(2);

        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount)
                .containsExactlyInAnyOrder(AMOUNT, 0L);
        assertThat(Transfers.daysInTransit(shop.ports().rows())).isEmpty();
        assertNoAlarm();
    }

    @ParameterizedTest
    @CsvSource({"paid-another-way, 3000", "withdraw, 0"})
    void aLateCancelOfAPartThatHasEndedIsOwedToNobodyWhenItBounces(String ending, long refunded) {
        shop = new Shop(Quirks.DEFAULT);
        Attempt attempt = lateCancelAfter(ending);
        bounces(attempt);
        String refundId = onlyRefundThatIs("FAILED");

        assertThat(shop.refundRow(refundId).number("owedAmount")).isZero();
        shop.onRefund(refundId, "paid-another-way", shop.evidence()).expect(ErrorCode.LEDGER_CONFLICT);
        recordNothing(refundId);
        shop.notice(1);
        shop.passHours(2);
        assertRefundedInAll(refunded);

        give(NUMBER).expect(200);
        shop.requestPart("r002", 1000, 0);
        shop.dispatch();
        arrivesByAnOperatorsWord(attempt, "r002", 1, 1000);
        assertRefundedInAll(refunded + 1000);

        give(NUMBER).expect(200);
        shop.refund();
        arrivesByAnOperatorsWord(attempt, "full", 2, 6000);
        if (ending.equals("withdraw")) {
            give(NUMBER).expect(200);
            shop.passHours(1);
            assertThat(shop.refundRow("full").number("owedAmount")).isEqualTo(3000);
            shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200);
        }
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertRefundedInAll(AMOUNT);
    }

    @Test
    void aRecoveredTransferIsNotPartOfWhatAnOperatorCanVouchFor() {
        Attempt attempt = recoveredAfter("withdraw");
        refundIntoSilence();

        shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 1), AMOUNT))
                .expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(shop.refundStatus("full")).isEqualTo("UNRESOLVED");
    }

    @Test
    void norCanTheyVouchForItBeforeTossHasAnsweredAgain() {
        Attempt attempt = recoveredAfter("withdraw");
        shop.blindLookups();
        shop.refund();
        shop.toss.consoleCancel(attempt.paymentKey(), 7000);
        shop.skip(13 * 60);

        shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 1), AMOUNT))
                .expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(shop.refundStatus("full")).isEqualTo("UNRESOLVED");
    }

    @Test
    void tossSendsWhatItStillHoldsAfterARecoveredTransferAndAPaymentByHand() {
        Attempt attempt = recoveredAfter("withdraw");
        shop.blindLookups();
        shop.requestPart("r002", 1000, 0);
        shop.dispatch();
        shop.skip(13 * 60);
        shop.onRefund("r002", "close", shop.asFailed()).expect(200);
        shop.toss.clearFaults();
        shop.onRefund("r002", "paid-another-way", shop.evidence()).expect(200);

        give(NUMBER).expect(200);
        shop.refund();
        arrivesByAnOperatorsWord(attempt, "full", 1, 7000);
        give(NUMBER).expect(200);
        shop.passHours(1);

        assertThat(shop.refundStatus("full")).isEqualTo("FAILED");
        assertThat(shop.refundRow("full").number("owedAmount")).isEqualTo(2000);
    }

    @Test
    void aRecoveredTransferLeavesNoRoomToBookAMistypedCancelTwice() {
        Attempt attempt = recoveredAfter("paid-another-way");
        shop.blindLookups();
        shop.requestPart("r002", 1000, 0);
        shop.dispatch();
        shop.toss.consoleCancel(attempt.paymentKey(), 1000);
        shop.skip(13 * 60);
        shop.onRefund("r002", "close", shop.asSucceeded(shop.cancelKey(attempt, 1) + "x", 1000))
                .expect(200);
        shop.toss.clearFaults();
        shop.passHours(1);

        assertRefundedInAll(4000);
    }

    @ParameterizedTest
    @CsvSource({"paid-another-way, 3000", "withdraw, 0"})
    void aLateCancelOfAPartThatHasEndedNeedsNoOperatorWhenTossTakesItBack(String ending, long refunded) {
        shop = new Shop(Quirks.of(Quirk.BOUNCED_REFUND_RESTORES_BALANCE));
        bounces(lateCancelAfter(ending));

        assertRefundedInAll(refunded);
        assertThat(shop.keysOf(Operation.CANCEL).stream().distinct()).hasSize(1);
    }

    @Test
    void theTransferOfTheRestIsStillFollowedWhenAnotherRefundEmptiesTheChargeFirst() {
        Attempt attempt = shop.payByDeposit();
        shop.requestPart("r001", 7000, 0);
        shop.dispatch();
        payByHand("r001");
        give(NUMBER).expect(200);
        shop.refund();
        shop.toss.consoleCancel(attempt.paymentKey(), 7000);
        shop.notice(1);
        shop.pass(2);
        String fromConsole = shop.money(MoneyEntry.Kind.REFUND).stream()
                .map(entry -> String.valueOf(entry.refundId()))
                .filter(refundId -> refundId.startsWith("console-"))
                .findFirst()
                .orElseThrow();
        shop.onRefund(fromConsole, "close", shop.asSucceeded(shop.cancelKey(attempt, 1), 7000))
                .expect(200);
        assertThat(shop.refundStatus("full")).isEqualTo("SUCCEEDED");
        String heir = onlyRefundThatIs("IN_TRANSIT");

        arrives(attempt);
        arrives(attempt);
        passDays(5);
        assertThat(shop.refundStatus(heir)).isEqualTo("SUCCEEDED");
        assertThat(Transfers.daysInTransit(shop.ports().rows())).isEmpty();
    }

    @Test
    void theAccountIsErasedAlsoWhenTheLastRefundToEndIsOfACard() {
        Instant payBy = shop.now().plusSeconds(3600);
        shop.harness.deliver(new OrderPayable(ORDER, Shop.BUYER, "녹차", AMOUNT, TAX_FREE, shop.now(), payBy));
        Attempt card = shop.chargeBehindAFailedAttempt();
        shop.toss.refuseCancels(card.paymentKey(), "FAILED_INTERNAL_SYSTEM_PROCESSING");
        arrives(inTransit());
        assertThat(shop.refundStatus("full")).isEqualTo("SUCCEEDED");
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("UNRESOLVED");

        shop.toss.allowCancels(card.paymentKey());
        shop.passHours(2);
        assertThat(shop.refundStatus("orphan-1")).isEqualTo("SUCCEEDED");
        assertErased();
    }

    @Test
    void aBounceThatTossHasResentUntoldIsNotPaidByHand() {
        Attempt attempt = bouncedPart();
        shop.toss.resendBankRefund(attempt.paymentKey());
        shop.onRefund("r001", "paid-another-way", shop.evidence()).expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(shop.refundStatus("r001")).isEqualTo("IN_TRANSIT");
    }

    @Test
    void aBuyerWhoNeverAnswersGoesToAnOperatorAfterAWeek() {
        shop.payByDeposit();
        shop.refund();
        passDays(6);
        assertNoAlarm();
        passDays(1);
        assertThat(shop.gauge("refund-needs-operator")).isEqualTo(1);
        assertThat(shop.operator
                        .get("/admin/refunds?status=NEEDS_ACCOUNT")
                        .json()
                        .path("items"))
                .hasSize(1);
        assertThat(shop.operator.get("/admin/refunds?status=UNRESOLVED").json().path("items"))
                .isEmpty();

        payByHand("full");
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(lastNotice().accountNeeded()).isNull();
    }

    @Test
    void aTransferOfWhichTossSaysNothingGoesToAnOperatorAfterTwoWeeks() {
        inTransit();
        shop.blindLookups();
        passDays(13);
        assertThat(shop.gauge("refund-needs-operator")).isZero();
        passDays(1);
        assertThat(shop.gauge("refund-needs-operator")).isEqualTo(1);

        shop.toss.clearFaults();
        assertThat(shop.onRefund("full", "lookup", shop.signed()).text("status"))
                .isEqualTo("SUCCEEDED");
    }

    @Test
    void theNoticeIsRepeatedUntilOrderAnswersAndAgainWhenOrderAsks() {
        shop.payByDeposit();
        shop.refund();
        PaymentRefundWaiting notice = lastNotice();
        shop.forgetEvents();
        shop.pass(2);
        assertThat(lastNotice()).isEqualTo(notice);

        shop.harness.deliver(new OrderWaitNoted(ORDER, notice.sequence()));
        shop.forgetEvents();
        shop.passHours(2);
        assertThat(shop.heard(PaymentRefundWaiting.class)).isEmpty();
        shop.orderAsks();
        assertThat(lastNotice()).isEqualTo(notice);
    }

    @Test
    void onlyItsBuyerGivesAnAccountAndOnlySoOftenAndTheShopIsRecorded() {
        shop.payByDeposit();
        shop.harness.buyer("buyer-2").put("/v1" + PATH, body(NUMBER)).expect(ErrorCode.NOT_FOUND);
        for (int account = 0; account < 10; account++) {
            give(NUMBER + account).expect(200);
        }
        give(NUMBER + 9).expect(200);
        give(NUMBER).expect(ErrorCode.TOO_MANY_REFUND_ACCOUNTS);

        shop.operator.put("/admin" + PATH, body(NUMBER)).expect(200);
        assertThat(shop.dossier().json().at("/actions/0/kind").asText()).isEqualTo("GIVE_REFUND_ACCOUNT");
        assertThat(shop.dossier().json().toString()).doesNotContain(NUMBER, HOLDER);
        assertThat(rowsHolding(NUMBER)).containsExactly("refund-account");
    }

    @Test
    void aCardTakesNoAccountAndABadOneIsRefusedWithoutBeingQuoted() {
        shop.pay();
        give(NUMBER).expect(ErrorCode.REFUND_ACCOUNT_NOT_NEEDED);
        Reply refusal = give(NUMBER + "x").expect(ErrorCode.INVALID_REQUEST);
        assertThat(refusal.text("field")).isEqualTo("accountNumber");
        assertThat(refusal.json().toString()).doesNotContain(NUMBER);
        assertErased();
    }

    private Attempt withAccountAtToss() {
        shop.harness.use(shop.ports().settings().with("depositHours", "24"));
        Attempt attempt = shop.authenticate(Card.VIRTUAL_ACCOUNT);
        shop.toss.enterRefundAccount(attempt.paymentKey(), "88", NUMBER, HOLDER);
        shop.confirm(attempt).expect(202);
        return attempt;
    }

    private Attempt orphanDeposit() {
        Attempt attempt = shop.openAccount();
        shop.blindLookups();
        shop.cancelOrder();
        shop.pass(15);
        shop.onApproval(attempt, "close", shop.asFailed()).expect(200);
        shop.toss.deposit(attempt.paymentKey());
        shop.toss.clearFaults();
        shop.pass(30);
        return attempt;
    }

    private String onlyRefundThatIs(String status) {
        Reply list = shop.operator.get("/admin/refunds?status=" + status);
        assertThat(list.json().path("items")).hasSize(1);
        return list.json().at("/items/0/refundId").asText();
    }

    private void payByHand(String refundId) {
        shop.onRefund(refundId, "close", shop.asFailed()).expect(200);
        shop.onRefund(refundId, "paid-another-way", shop.evidence()).expect(200);
    }

    private Attempt lateCancelAfter(String ending) {
        Attempt attempt = shop.payByDeposit();
        give(NUMBER).expect(200);
        shop.toss.script(TossFault.held(Operation.CANCEL));
        shop.requestPart("r001", 3000, 0);
        shop.dispatch();
        shop.skip(13 * 60);
        shop.onRefund("r001", "close", shop.asFailed()).expect(200);
        shop.onRefund("r001", ending, ending.equals("withdraw") ? shop.signed() : shop.evidence())
                .expect(200);
        shop.toss.releaseHeldCalls();
        shop.notice(1);
        shop.pass(2);
        onlyRefundThatIs("IN_TRANSIT");
        return attempt;
    }

    private Attempt recoveredAfter(String ending) {
        shop = new Shop(Quirks.DEFAULT);
        Attempt attempt = lateCancelAfter(ending);
        bounces(attempt);
        recordNothing(onlyRefundThatIs("FAILED"));
        give(NUMBER).expect(200);
        return attempt;
    }

    private void recordNothing(String refundId) {
        shop.onRefund(
                        refundId,
                        "paid-another-way",
                        "{\"amount\":0," + shop.evidence().substring(1))
                .expect(200);
    }

    /** Toss takes the cancel, and answers nothing from then on. */
    private void refundIntoSilence() {
        shop.toss.script(TossFault.after(Operation.CANCEL, Symptom.html(504)).always());
        shop.route(call -> {
            Optional<Transport.Reply> reply = shop.exchange(call);
            if (call.method().equals("POST")) {
                shop.blindLookups();
            }
            return reply;
        });
        shop.refund();
        shop.skip(13 * 60);
    }

    private void assertRefundedInAll(long amount) {
        assertThat(shop.money(MoneyEntry.Kind.REFUND).stream()
                        .mapToLong(MoneyEntry::amount)
                        .sum())
                .isEqualTo(amount);
        assertThat(Transfers.daysInTransit(shop.ports().rows())).isEmpty();
        assertNoAlarm();
    }

    private Attempt inTransit() {
        Attempt attempt = shop.payByDeposit();
        give(NUMBER).expect(200);
        shop.refund();
        return attempt;
    }

    private Attempt bouncedPart() {
        shop = new Shop(opposite ? Quirks.of(Quirk.REFUND_STATUS_LAGS) : Quirks.DEFAULT);
        Attempt attempt = shop.payByDeposit();
        shop.requestPart("r001", 3000, 0);
        give(NUMBER).expect(200);
        shop.pass(15);
        bounces(attempt);
        return attempt;
    }

    private void arrives(Attempt attempt) {
        shop.toss.endBankRefund(attempt.paymentKey(), true);
        shop.passHours(1);
    }

    /** After a bounce that it has kept, Toss goes on saying that a part has failed. */
    private void arrivesByAnOperatorsWord(Attempt attempt, String refundId, int cancel, long amount) {
        arrives(attempt);
        shop.onRefund(refundId, "close", shop.asSucceeded(shop.cancelKey(attempt, cancel), amount))
                .expect(200);
        shop.dispatch();
    }

    private void bounces(Attempt attempt) {
        shop.toss.endBankRefund(attempt.paymentKey(), false);
        shop.passHours(2);
    }

    private void passDays(int days) {
        for (int day = 0; day < days; day++) {
            shop.skip(Duration.ofDays(1).toSeconds());
            shop.pass(1);
        }
    }

    private Reply give(String number) {
        Reply reply = shop.buyer.put("/v1" + PATH, body(number));
        shop.dispatch();
        return reply;
    }

    private static String body(String number) {
        return "{\"bank\":\"88\",\"accountNumber\":\"%s\",\"holderName\":\"%s\"}".formatted(number, HOLDER);
    }

    private PaymentRefundWaiting lastNotice() {
        return shop.heard(PaymentRefundWaiting.class).stream()
                .max(Comparator.comparing(PaymentRefundWaiting::sequence))
                .orElseThrow();
    }

    private List<String> rowsHolding(String text) {
        return shop.harness.rows().stream()
                .filter(row -> row.body().contains(text))
                .map(Row::type)
                .toList();
    }

    private void assertErased() {
        assertThat(List.of(NUMBER, HOLDER, "**6789", "홍*동"))
                .allSatisfy(text -> assertThat(rowsHolding(text)).isEmpty());
    }

    private void assertNoAlarm() {
        assertThat(List.of("refund", "refund-needs-operator", "refund-failed", "recheck", "recheck-contradicted"))
                .allSatisfy(gauge -> assertThat(shop.gauge(gauge)).as(gauge).isZero());
    }
}
