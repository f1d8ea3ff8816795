package dev.hanbeon.payment;

import static dev.hanbeon.payment.Shop.ORDER;
import static dev.hanbeon.simulators.toss.Operation.CANCEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorTest extends Scenarios {
    @Test
    void anApprovalClosesOnlyOnEvidenceFromAfterWindowAndMargin() {
        Instant safeAt = shop.now().plusSeconds(720);
        Attempt attempt = shop.confirmIntoSilence();
        shop.skip(Duration.between(shop.now(), safeAt).toSeconds() - 1);
        String early = shop.asFailed();
        shop.skip(1);

        assertThat(shop.onApproval(attempt, "close", early)
                        .expect(ErrorCode.NOT_SAFE_YET)
                        .text("safeAt"))
                .isEqualTo(safeAt.toString());
        assertThat(shop.onApproval(attempt, "close", shop.asFailed())
                        .expect(200)
                        .text("failureCode"))
                .isEqualTo("CLOSED_BY_OPERATOR");
        assertThat(shop.operator.get("/admin/approvals?status=FAILED").text("items/0/tossOrderId"))
                .isEqualTo(attempt.tossOrderId());
        assertThat(shop.dossier().number("declines")).isZero();
    }

    @Test
    void aDeadClaimCountsAsACallMadeWhenItsLeaseEnded() {
        shop.pay();
        shop.cancelOrder();
        shop.crashBeforeNextCall(shop::dispatch);
        shop.blindLookups();
        shop.skip(75 + 120 - 1);
        shop.onRefund("full", "close", shop.asFailed()).expect(ErrorCode.NOT_SAFE_YET);
        shop.harness.sweep();
        shop.onRefund("full", "close", shop.asFailed()).expect(ErrorCode.NOT_SAFE_YET);
        shop.skip(1);
        shop.onRefund("full", "close", shop.asFailed()).expect(200);
    }

    @Test
    void aChargeThatAnOperatorVouchesForOnACancelledOrderIsRefunded() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.cancelOrder();
        shop.skip(720);
        shop.onApproval(attempt, "close", shop.asSucceeded(shop.chargeKey(attempt)))
                .expect(200);
        shop.pass(2);
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void aChargeThatAnOperatorMissedIsRefundedAsAnOrphan() {
        shop.chargeBehindAFailedAttempt();
        shop.pass(3);
        assertThat(shop.refundResults())
                .containsExactly(Shop.refunded("orphan-1", RefundOrigin.ORPHAN, 10_000, 2_000, 0));
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void aFailedRefundIsAlarmedAndCanBeRetriedUnderANewKey() {
        Attempt attempt = shop.refundRefused();
        assertThat(shop.refundResults())
                .containsExactly(new PaymentRefunded(
                        ORDER,
                        "full",
                        RefundOrigin.PAYMENT,
                        PaymentRefunded.Status.FAILED,
                        "EXCEED_MAX_REFUND_DUE",
                        10_000,
                        2_000,
                        10_000,
                        null));
        assertThat(shop.gauge("refund-failed")).isEqualTo(1);

        shop.toss.allowCancels(attempt.paymentKey());
        shop.onRefund("full", "retry", shop.signed()).expect(202);
        shop.onRefund("full", "retry", shop.signed()).expect(202);
        shop.dispatch();

        assertThat(shop.keysOf(CANCEL)).containsExactly("refund-order-one-full-1", "refund-order-one-full-2");
        assertThat(shop.gauge("refund-failed")).isZero();
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void moneyPaidAnotherWayIsNotRefundedAgainByToss() {
        Attempt attempt = shop.pay();
        shop.toss.refuseCancels(attempt.paymentKey(), "NOT_ALLOWED_PARTIAL_REFUND");
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.onRefund("part", "paid-another-way", shop.evidence()).expect(200);
        shop.onRefund("part", "paid-another-way", shop.evidence()).expect(200);
        shop.toss.allowCancels(attempt.paymentKey());
        shop.refund();

        assertThat(shop.toss.books().totals().refunded()).isEqualTo(7_000);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount, MoneyEntry::transactionKey)
                .containsExactlyInAnyOrder(tuple(3_000L, null), tuple(7_000L, shop.cancelKey(attempt, 0)));
    }

    @Test
    void aFailedRefundOwesLessOnceAnotherHasPaidPartOfIt() {
        failAPartAndThenFull();
        assertThat(owed()).containsExactly("3000", "10000");

        payOut("part", 3_000).expect(200);

        assertThat(owed()).containsExactly("7000");
        assertThat(shop.dossier().json().findValuesAsText("owedAmount")).containsExactly("7000");
        for (long wrong : new long[] {10_000, 6_999, 0}) {
            assertThat(payOut("full", wrong).expect(ErrorCode.LEDGER_CONFLICT).number("owedAmount"))
                    .isEqualTo(7_000);
        }
        payOut("full", 7_000).expect(200);
        payOut("full", 7_000).expect(200);
        payOut("full", 10_000).expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount)
                .containsExactlyInAnyOrder(3_000L, 7_000L);
    }

    @Test
    void aPayoutOfMoneyThatHasGoneBackAlreadyIsNotRecordedAsNothing() {
        failAPartAndThenFull();
        payOut("full", 10_000).expect(200);
        assertThat(owed()).containsExactly("0");

        payOut("part", 3_000).expect(ErrorCode.LEDGER_CONFLICT);
        shop.onRefund("part", "paid-another-way", shop.evidence()).expect(ErrorCode.LEDGER_CONFLICT);
        payOut("part", 0).expect(200);

        assertThat(owed()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {3_000, 2_000})
    void aFailedPartThatWasMadeInTheConsoleEndsWithoutBeingPaidOrCountedTwice(long inConsole) {
        Attempt attempt = shop.pay();
        shop.toss.refuseCancels(attempt.paymentKey(), "REFUND_REJECTED");
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.toss.allowCancels(attempt.paymentKey());
        shop.toss.consoleCancel(attempt.paymentKey(), inConsole);
        shop.notice(1);
        shop.pass(2);

        payOut("part", 3_000 - inConsole).expect(200);
        payOut("part", 3_000 - inConsole).expect(200);
        shop.pass(2);

        assertThat(shop.gauge("refund-failed")).isZero();
        assertThat(shop.dossier().number("refundedAmount")).isEqualTo(3_000);
        shop.refund();
        assertThat(shop.toss.books().totals().refunded()).isEqualTo(inConsole + 7_000);
    }

    private void failAPartAndThenFull() {
        shop.toss.refuseCancels(shop.pay().paymentKey(), "REFUND_REJECTED");
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.skip(5);
        shop.refund();
    }

    private List<String> owed() {
        return shop.operator.get("/admin/refunds?status=FAILED").json().findValuesAsText("owedAmount");
    }

    private Reply payOut(String refundId, long amount) {
        return shop.onRefund(
                refundId,
                "paid-another-way",
                "{\"amount\":" + amount + "," + shop.evidence().substring(1));
    }

    @Test
    void nothingIsPaidAnotherWayWhileTossMayPayTheSameMoney() {
        Attempt attempt = shop.pay();
        shop.toss.refuseCancels(attempt.paymentKey(), "NOT_ALLOWED_PARTIAL_REFUND");
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.cancelOrder();
        shop.onRefund("part", "paid-another-way", shop.evidence()).expect(ErrorCode.LEDGER_CONFLICT);
    }

    @Test
    void anOrphansOpenRefundShowsWhatItsOwnChargeOwes() {
        shop.chargeBehindAFailedAttempt();
        shop.toss.script(TossFault.before(Operation.CANCEL, Symptom.html(502)).always());
        shop.pass(3);

        assertThat(shop.refundStatus("orphan-1")).isEqualTo("UNRESOLVED");
        assertThat(shop.refundRow("orphan-1").number("owedAmount")).isEqualTo(10_000);
    }

    @Test
    void anOrphanPaidAnotherWayIsPaidOnlyWhatRemainsOfIt() {
        Attempt orphan = shop.chargeBehindAFailedAttempt();
        shop.toss.consoleCancel(orphan.paymentKey(), 3_000);
        shop.toss.refuseCancels(orphan.paymentKey(), "REFUND_REJECTED");
        shop.pass(3);
        assertThat(shop.refundRow("orphan-1").number("amount")).isEqualTo(7_000);

        shop.onRefund("orphan-1", "paid-another-way", shop.evidence()).expect(200);

        assertThat(shop.money(MoneyEntry.Kind.REFUND))
                .extracting(MoneyEntry::amount, MoneyEntry::taxFreeAmount)
                .containsExactlyInAnyOrder(tuple(3_000L, 0L), tuple(7_000L, 2_000L));
        assertThat(shop.dossier().number("refundedAmount")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"10000,false", "10000,true", "4000,false"})
    void aRefundThatAnOperatorVouchedForIsNotCountedAgainWhenTossListsIt(long firstCancel, boolean mistyped) {
        Attempt attempt = shop.refundInDoubt();
        shop.toss.consoleCancel(attempt.paymentKey(), firstCancel);
        if (firstCancel < 10_000) {
            shop.toss.consoleCancel(attempt.paymentKey(), 10_000 - firstCancel);
        }
        shop.skip(120);
        shop.onRefund("full", "close", shop.asSucceeded(mistyped ? "typo" : shop.cancelKey(attempt, 0)))
                .expect(200);
        shop.toss.clearFaults();
        shop.pass(2);

        assertThat(shop.dossier().number("refundedAmount")).isEqualTo(10_000);
        assertThat(shop.refundResults()).hasSize(1);
        assertThat(shop.gauge("recheck") + shop.gauge("recheck-contradicted")).isZero();
    }

    @Test
    void aRefundThatAnOperatorVouchedForAndTossDoesNotListStaysOnAGauge() {
        Attempt attempt = shop.refundInDoubt();
        shop.skip(120);
        shop.onRefund("full", "close", shop.asSucceeded("never-happened")).expect(200);
        shop.toss.clearFaults();
        shop.pass(2);
        assertThat(shop.gauge("recheck-contradicted")).isEqualTo(1);

        shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
        shop.pass(2);
        assertThat(shop.gauge("recheck-contradicted")).isZero();
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void aChargeThatAnOperatorVouchedForAndTossNeverMadeStaysOnAGaugeUntilItIsDismissed() {
        Attempt attempt = shop.confirmIntoSilence();
        shop.skip(13 * 60);
        shop.onApproval(attempt, "close", shop.asSucceeded("never-happened")).expect(200);
        assertThat(dismiss(attempt).expect(ErrorCode.NOT_SAFE_YET).text("safeAt"))
                .isNotEmpty();
        assertContradictedUntilDismissed(attempt, "CHARGE");

        shop.refund();
        shop.skip(300);
        assertThat(shop.refundStatus("full")).isEqualTo("FAILED");
        shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200);
        shop.pass(2);
        assertThat(shop.status()).isEqualTo("REFUNDED");
        assertThat(shop.gauge("recheck-contradicted") + shop.gauge("refund") + shop.gauge("refund-failed"))
                .isZero();
    }

    @Test
    void aRefundThatWasWronglyVouchedForCanBeDismissed() {
        Attempt attempt = shop.refundInDoubt();
        shop.skip(120);
        shop.onRefund("full", "close", shop.asSucceeded("never-happened")).expect(200);
        shop.toss.clearFaults();
        assertContradictedUntilDismissed(attempt, "REFUND");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOrphansRefundThatWasWronglyVouchedForStaysOnAGaugeUntilItIsPaidOrDismissed(boolean paid) {
        Attempt attempt = shop.chargeBehindAFailedAttempt();
        shop.toss.script(TossFault.before(Operation.CANCEL, Symptom.html(502)).always());
        shop.pass(3);
        shop.skip(180);
        shop.onRefund("orphan-1", "close", shop.asSucceeded("never-happened")).expect(200);
        if (!paid) {
            assertContradictedUntilDismissed(attempt, "REFUND");
            return;
        }
        shop.pass(2);
        assertThat(shop.gauge("recheck-contradicted")).isEqualTo(1);
        shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
        shop.pass(2);
        assertThat(shop.gauge("recheck") + shop.gauge("recheck-contradicted")).isZero();
        shop.assertBooks(1, 1, 10_000);
    }

    private void assertContradictedUntilDismissed(Attempt attempt, String kind) {
        shop.pass(2);
        shop.blindLookups();
        shop.pass(2);
        shop.toss.clearFaults();
        assertThat(shop.gauge("recheck-contradicted")).isEqualTo(1);
        Reply list = shop.operator.get("/admin/rechecks?status=CONTRADICTED").expect(200);
        assertThat(list.text("items/0/tossOrderId")).isEqualTo(attempt.tossOrderId());
        assertThat(list.text("items/0/notAtToss/kind")).isEqualTo(kind);
        assertThat(list.number("items/0/notAtToss/amount")).isEqualTo(10_000);

        assertThat(dismiss(attempt).expect(200).text("status")).isEqualTo("DONE");
        shop.skip(1);
        dismiss(attempt).expect(200);
        shop.notice(1);
        shop.pass(2);

        assertThat(shop.gauge("recheck") + shop.gauge("recheck-contradicted")).isZero();
        assertThat(shop.harness.all(AdminAction.TYPE))
                .filteredOn(action -> action.kind() == AdminAction.Kind.DISMISS_RECHECK)
                .extracting(
                        action -> action.by().principal(),
                        action -> action.by().actor(),
                        action -> action.by().reason())
                .containsExactly(tuple(ServiceHarness.OPERATOR, "당직자", "확인함"));
    }

    private Reply dismiss(Attempt attempt) {
        return shop.operator.post("/admin/rechecks/" + attempt.tossOrderId() + "/dismiss", shop.evidence());
    }

    @Test
    void aPartVouchedForUnderAMistypedKeyLeavesTheRestToFull() {
        Attempt attempt = shop.pay();
        shop.requestPart("part", 3_000, 0);
        shop.crashBeforeNextCall(shop::dispatch);
        shop.toss.consoleCancel(attempt.paymentKey(), 3_000);
        shop.skip(240);
        shop.onRefund("part", "close", shop.asSucceeded("typo", 3_000)).expect(200);
        shop.refund();
        shop.pass(2);
        assertThat(shop.refundResults()).endsWith(Shop.refunded("full", RefundOrigin.PAYMENT, 7_000, 2_000, 0));
        shop.assertBooks(1, 2, 10_000);
    }

    @Test
    void aCancelIsNeverRecordedForMoreThanItMoved() {
        Attempt attempt = shop.refundInDoubt();
        shop.toss.consoleCancel(attempt.paymentKey(), 4_000);
        shop.toss.consoleCancel(attempt.paymentKey(), 6_000);
        shop.skip(120);

        Reply reply = shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 1), 6_000));

        assertThat(reply.expect(ErrorCode.LEDGER_CONFLICT).text("field")).isEqualTo("transactionAmount");
        assertThat(shop.dossier().number("refundedAmount")).isZero();
        shop.toss.clearFaults();
        shop.onRefund("full", "lookup", shop.signed()).expect(200);
        shop.assertBooks(1, 2, 10_000);
    }

    @Test
    void aChargeOfAnotherAmountDoesNotPayTheOrder() {
        Attempt attempt = shop.confirmIntoSilence();
        shop.skip(720);

        Reply reply = shop.onApproval(attempt, "close", shop.asSucceeded("of-another-order", 9_000));

        assertThat(reply.expect(ErrorCode.LEDGER_CONFLICT).text("field")).isEqualTo("transactionAmount");
    }

    @Test
    void oneTransactionKeyCannotSettleTwoRefunds() {
        Attempt attempt = shop.pay();
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.cancelOrder();
        shop.crashBeforeNextCall(shop::dispatch);
        shop.skip(240);
        Reply reply = shop.onRefund("full", "close", shop.asSucceeded(shop.cancelKey(attempt, 0)));
        assertThat(reply.expect(ErrorCode.LEDGER_CONFLICT).text("field")).isEqualTo("transactionKey");
    }

    @Test
    void everyAdminWriteRecordsItsPrincipal() {
        shop.payable();
        String tossOrderId =
                shop.operator.post("/admin/payments/" + ORDER + "/attempts", "").text("tossOrderId");
        Attempt attempt = new Attempt(tossOrderId, shop.toss.authenticate(tossOrderId, "Tea", 10_000, 0, Card.GOOD));
        shop.crashAfterNextCall(() -> shop.operator.post("/admin/payments/confirm", attempt.body()));
        shop.blindLookups();
        later(() ->
                shop.operator.post("/admin/payments/confirm", attempt.body()).expect(409));
        later(() -> shop.onApproval(attempt, "lookup", shop.signed()).expect(200));
        later(() -> shop.onApproval(attempt, "close", shop.asSucceeded(shop.chargeKey(attempt)))
                .expect(200));
        shop.cancelOrder();
        shop.crashBeforeNextCall(shop::dispatch);
        later(() -> shop.onRefund("full", "lookup", shop.signed()).expect(200));
        later(() -> shop.onRefund("full", "close", shop.asFailed()).expect(200));
        shop.toss.clearFaults();
        shop.toss.refuseCancels(attempt.paymentKey(), "REFUND_REJECTED");
        later(() -> shop.onRefund("full", "retry", shop.signed()).expect(202));
        shop.dispatch();
        later(() -> shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200));

        Reply dossier = shop.dossier();
        assertThat(dossier.json().get("actions").findValuesAsText("kind"))
                .containsExactlyInAnyOrder(
                        "OPEN_ATTEMPT",
                        "CONFIRM",
                        "CONFIRM",
                        "LOOK_UP",
                        "CLOSE_AS_SUCCEEDED",
                        "LOOK_UP",
                        "CLOSE_AS_FAILED",
                        "RETRY_REFUND",
                        "PAID_ANOTHER_WAY");
        assertThat(dossier.json().findValuesAsText("principal")).hasSize(9).containsOnly(ServiceHarness.OPERATOR);
        assertThat(dossier.text("actions/8/by/actor")).isEqualTo("당직자");
        assertThat(dossier.text("actions/8/evidence/description")).isEqualTo("콘솔 화면");
    }

    private void later(Runnable action) {
        shop.skip(300);
        action.run();
    }
}
