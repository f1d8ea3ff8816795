package dev.hanbeon.simulate.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Whatever the judge lets pass has a bound. Each case passes at its bound, and fails just past it. */
class WaiversTest {
    private static final Duration MARGIN = Settings.DEFAULTS.margin();
    private static final Duration LATE = MARGIN.plusMillis(1);
    private static final String CLOSE = "POST /admin/refunds/{orderId}/{refundId}/close";

    /** {@code past} is 0 at the bound and 1 just past it, in won, milliseconds or whatever is counted. */
    private interface Case {
        void play(Scene s, int past);
    }

    @Test
    void aPaymentByHandExcusesOnlyTheConsoleRefundThatFollowedIt() {
        assertBound(Check.WITHIN_THE_CHARGE, (s, past) -> {
            String order = paidByHand(s, Scene.TEA);
            s.cancelInConsole(order, 3000);
            if (past > 0) {
                s.cancelAtToss(order, "full", 1, Duration.ZERO);
            }
        });
    }

    @Test
    void aBouncedTransferGoesToAnOperatorEarlyOnlyIfTossesWordCouldBeAboutAnotherTry() {
        assertBound(Check.HANDED_OVER_IN_TIME, (s, past) -> {
            String order = depositInTransit(s);
            s.tamper();
            s.world.toss().endBankRefund(s.charge(order).paymentKey(), false);
            s.write(s.row(order, "refund").set("/calls/retries", 1 - past).listedAs("NEEDS_OPERATOR", s.world.now()));
        });
    }

    @Test
    void aPaymentByHandExcusesOnlyACancelFromBeyondTheMargin() {
        assertBound(
                Check.WITHIN_THE_CHARGE,
                (s, past) -> s.cancelAtToss(paidByHand(s, Scene.TEA), "full", Scene.TEA, LATE.minusMillis(past)));
    }

    @Test
    void aPaymentByHandExcusesNoConsoleRefundThatItsOwnLookupShowed() {
        assertBound(Check.WITHIN_THE_CHARGE, (s, past) -> {
            String model = paidByHand(s, Scene.TEA);
            String order = s.refused(Scene.TEA);
            Invocation payout = s.by("payment", s.ask(Waivers.PAYOUT, "{}", order, "full"));
            s.send(payout, "GET", "/key", "", "");
            s.cancelInConsole(order, 1);
            if (past > 0) {
                s.send(payout, "GET", "/key", "", "");
            }
            s.write(
                    payout,
                    s.row(model, "admin-action").about(order),
                    ChecksTest.refundEntry(s, model).about(order));
        });
    }

    @Test
    void aLateCancelOfAnOrderThatStandsExcusesOnlyItself() {
        for (Check check : List.of(Check.ONLY_WHAT_IS_OWED, Check.KEEPS_THE_PRICE)) {
            assertBound(check, (s, past) -> {
                String order = paidByHand(s, 2000);
                s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE);
                announceLastCancel(s, order, 200);
                if (past > 0) {
                    s.cancelAtToss(order, "other", 1, LATE);
                }
            });
        }
    }

    @Test
    void aBuyerWhoSettledForLessStillGetsThatMuch() {
        for (Check check : List.of(Check.ACCEPTED_IS_PAID, Check.KEEPS_THE_PRICE)) {
            assertBound(check, (s, past) -> {
                String order = s.refused(2000);
                s.payByHand(order, 300);
                s.write(ChecksTest.refundEntry(s, order).add("/amount", -past));
            });
        }
    }

    @Test
    void aFailedRefundMayGoThroughOnlyByItsOwnLateCancel() {
        assertBound(Check.REFUND_NOT_FAILED, (s, past) -> {
            String order = s.refused(2000);
            s.cancelAtToss(order, "other", 100, LATE);
            s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE.minusMillis(past));
        });
    }

    @Test
    void aChargeIsUnforeseeableOnlyBeyondTheMargin() {
        assertBound(
                Check.NOT_GIVEN_UP_CHARGED, (s, past) -> chargeAfter(s, Duration.ofMinutes(9), LATE.minusMillis(past)));
    }

    @Test
    void aChargeIsUnforeseeableOnlyAfterTosssWindow() {
        assertBound(
                Check.NOT_GIVEN_UP_CHARGED,
                (s, past) -> chargeAfter(
                        s, Duration.ofMinutes(5), Duration.ofMinutes(5).minusMillis(past)));
    }

    @Test
    void aFailedAttemptMayChargeOnlyIfTossHadDeclinedThatVeryPayment() {
        assertBound(Check.CHARGE_NOT_FAILED, (s, past) -> {
            String key = s.world
                    .toss()
                    .authenticate(
                            s.expired + "_2",
                            "Tea",
                            Scene.TEA,
                            0,
                            past > 0 ? Card.GOOD : Card.declinedOnce("REJECT_CARD_COMPANY"));
            s.write(failedAttempt(s, key));
            s.confirmAtToss(key, Duration.ZERO);
            s.confirmAtToss(key, Duration.ZERO);
            assertThat(s.world.toss().books().payment(key).orElseThrow().charged())
                    .isPositive();
        });
    }

    @Test
    void anOrphanMayWaitOnlyUntilALookupHasShownIt() {
        assertBound(Check.OWED_GOES_BACK, (s, past) -> {
            String key = chargeAfter(s, Duration.ofMinutes(9), LATE);
            s.write(failedAttempt(s, key));
            if (past > 0) {
                s.lookUpAtToss(key);
            }
        });
    }

    @Test
    void aConsoleRefundMayWaitOnlyUntilItsWebhookHasBeenTaken() {
        assertBound(Check.REFUND_BOOKED, (s, past) -> {
            s.cancelInConsole(s.paid, 1);
            announceLastCancel(s, s.paid, past > 0 ? 200 : 503);
        });
    }

    @Test
    void aCancelOfARefundPaidByHandMayWaitOnlyIfItIsLateAndUntilItsWebhookHasBeenTaken() {
        assertBound(Check.REFUND_BOOKED, (s, past) -> {
            String order = paidByHand(s, 2000);
            s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE.minusMillis(past));
        });
        assertBound(Check.REFUND_BOOKED, (s, past) -> {
            String order = paidByHand(s, 2000);
            s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE);
            announceLastCancel(s, order, past > 0 ? 200 : 503);
        });
    }

    @Test
    void aCancelOfAPartThatAPaymentOfTheWholeCoveredMayWaitOnlyIfItIsLate() {
        assertBound(Check.REFUND_BOOKED, (s, past) -> {
            String order = s.refused(2000);
            String part = s.refundIdOf(order);
            s.payByHand(s.refused(order, Scene.TEA), "full", Scene.TEA);
            s.cancelAtToss(order, part, 2000, LATE.minusMillis(past));
        });
    }

    @Test
    void whatMayWaitForAnOperatorMayNotOutlastThem() {
        assertBound(Check.OPERATOR_CAN_SETTLE, (s, past) -> {
            if (past > 0) {
                s.cancelInConsole(s.paid, 1);
            }
        });
    }

    @Test
    void anEntryMayHaveAnotherKeyOnlyIfAnOperatorTypedIt() {
        assertBound(
                Check.REFUND_BOOKED,
                (s, past) -> s.write(
                        s.ask(CLOSE, "{'transactionKey':'typo0'}", s.paid, s.refundIdOf(s.paid)),
                        ChecksTest.refundEntry(s, s.paid).set("/transactionKey", "typo" + past)));
    }

    @Test
    void anEntryThatAnOperatorGaveForSeveralCancelsIsForTheirSum() {
        assertBound(Check.REFUND_BOOKED, (s, past) -> {
            String key = s.charge(s.paid).cancels().get(0).transactionKey();
            s.cancelInConsole(s.paid, 100);
            s.write(
                    s.ask(CLOSE, "{'transactionKey':'" + key + "'}", s.paid, s.refundIdOf(s.paid)),
                    ChecksTest.refundEntry(s, s.paid).add("/amount", 100 + past));
        });
    }

    @Test
    void anEntryForCancelsThatTossLeftOutIsForTheirSum() {
        assertBound(
                Check.REFUND_BOOKED,
                (s, past) -> s.write(ChecksTest.refundEntry(s, s.cancelled)
                        .set("/transactionKey", "unlisted")
                        .add("/amount", past)));
    }

    @Test
    void aPartialRefundMayShrinkOnlyToWhatIsLeft() {
        assertBound(Check.PAID_AS_ACCEPTED, (s, past) -> {
            String order = s.refused(5000);
            s.cancelInConsole(order, 5001 - past);
            s.cancelAtToss(order, s.refundIdOf(order), 4999, Duration.ZERO);
        });
    }

    @Test
    void aRefundMayFailForItsSumsOnlyOnceItHasWaitedForADay() {
        assertBound(Check.CANCEL_FITS, (s, past) -> {
            Instant since =
                    s.world.now().minus(Duration.ofHours(24)).plusSeconds(20).plusMillis(past);
            s.write(s.row(s.paid, "refund")
                    .set("/entry/status", "FAILED")
                    .set("/entry/since", since.toString())
                    .set("/result/failureCode", "NOT_MATCHES_REFUNDABLE_AMOUNT"));
        });
    }

    @Test
    void aHandOverMayBeEarlyOnlyByTheSkewOfTwoClocks() {
        assertBound(Check.HANDED_OVER_IN_TIME, (s, past) -> {
            Instant since =
                    s.world.now().minus(Duration.ofHours(24)).plusSeconds(20).plusMillis(past);
            s.write(s.row(s.paid, "refund").set("/entry/lastError", "NO_REPLY").listedAs("NEEDS_OPERATOR", since));
        });
    }

    @Test
    void aHandOverMayHaveNoErrorOnlyIfTossHasAnsweredSinceTheLastCancel() {
        assertBound(Check.HANDED_OVER_IN_TIME, (s, past) -> {
            s.lookUpAtToss(s.charge(s.paid).paymentKey());
            s.write(s.row(s.paid, "refund")
                    .set(
                            "/entry/lastCallAt",
                            s.world.now().plus(World.MAX_SKEW).plusMillis(past).toString())
                    .listedAs("NEEDS_OPERATOR", s.world.now().minus(Duration.ofHours(24))));
        });
    }

    @Test
    void aGaugeMayLagOnlyByTwoSweeps() {
        assertBound(Check.WAIT_HAS_A_GAUGE, (s, past) -> {
            s.write(s.row(s.refused(Scene.TEA), "refund")
                    .listedAs("FAILED", s.world.now().minusSeconds(1000)));
            Lambda sweep = s.by("payment", null).lambda();
            s.tell(witness -> witness.measured(sweep, Metric.OLDEST_AGE_SECONDS, "refund", 1000));
            s.tell(witness -> witness.measured(sweep, Metric.OLDEST_AGE_SECONDS, "refund-failed", 880 - past));
        });
    }

    @Test
    void anOperatorsWordExplainsAFailureOnlyUntilTheRetry() {
        assertBound(Check.FAILS_FOR_CAUSE, (s, past) -> {
            String model = paidByHand(s, Scene.TEA);
            String order = s.refused(Scene.TEA);
            s.write(s.row(model, "admin-action").about(order).set("/kind", "CLOSE_AS_FAILED"));
            s.write(s.row(model, "admin-action")
                    .about(order)
                    .twin()
                    .set("/kind", past > 0 ? "RETRY_REFUND" : "LOOK_UP"));
            s.write(s.row(order, "refund").set("/result/failureCode", "CLOSED_BY_OPERATOR"));
        });
    }

    @Test
    void anOrderMayGetACouponsOldTermsOnlyIfItWasSentBeforeTheEdit() {
        assertBound(Check.COUPON_LIMIT, (s, past) -> {
            s.write(s.row("ONCE", "coupon").set("/terms/maxUses", 2));
            s.write(s.row("ONCE", "coupon").set("/terms/maxUses", 1));
            s.pass(Duration.ofMillis(past));
            s.write(s.again("POST /v1/orders"), ChecksTest.secondOrder(s));
        });
    }

    @Test
    void anOrderMayGetAnOldPriceOnlyIfItWasSentBeforeTheEdit() {
        assertBound(Check.PRICED, (s, past) -> {
            s.write(s.row("tea", "product").add("/price", 1));
            s.pass(Duration.ofMillis(past));
            s.write(s.again("POST /v1/orders"), ChecksTest.secondOrder(s));
        });
    }

    @Test
    void aCouponMayOutliveItsEndOnlyByAClocksSkew() {
        assertBound(Check.COUPON_APPLIES, (s, past) -> {
            s.write(s.row("ONCE", "coupon").set("/terms/endsAt", s.world.now().toString()));
            s.pass(World.MAX_SKEW.minusMillis(1 - past));
            s.write(s.again("POST /v1/orders"), ChecksTest.secondOrder(s));
        });
    }

    @Test
    void anOrderMayStandUnansweredButNotRefused() {
        assertBound(Check.NO_ORDER_UNASKED, (s, past) -> {
            ApiRequest ask = s.again("POST /v1/orders");
            s.write(ask, ChecksTest.secondOrder(s));
            s.reply(ask, past > 0 ? 422 : 503, "{}");
        });
    }

    @Test
    void aSpendMayCountUnansweredButNotRefused() {
        assertBound(Check.REFUSED_TAKES_NOTHING, (s, past) -> {
            s.write(ChecksTest.entry(s, "SPEND").twin().set("/source/audit/reason", "cap"));
            s.reply(s.ask(s.last("/spends").route(), "{'reason':'cap'}", Scene.MEMBER), past > 0 ? 409 : 503, "{}");
        });
    }

    @Test
    void aGooglePurchaseMayGoUngrantedOnlyUntilItsWebhookHasBeenTaken() {
        assertBound(Check.PAID_IS_GRANTED, (s, past) -> {
            String receipt = s.buyAtGoogle(ChecksTest.token(s), false);
            String push = s.world.stores().google().purchased(receipt).body();
            s.reply(s.ask("POST /webhooks/google", push), past > 0 ? 200 : 503, "{}");
        });
    }

    @Test
    void anAssignmentExcusesOnlyThePurchaseThatItNames() {
        assertBound(Check.GRANTED_TO_CLAIMANT, (s, past) -> {
            String receipt = s.buyAtGoogle(null, false);
            s.write(s.any("purchase").about("named").set("/ref/storeId", past > 0 ? s.receipt : receipt));
            s.reply(
                    s.ask("POST /admin/wallet/purchases/{purchaseId}/assign", "{'buyerId':'member'}", "named"),
                    200,
                    "{}");
            ChecksTest.grant(s, receipt, ChecksTest.entry(s, "PURCHASE"));
        });
    }

    @Test
    void anOperatorsWordStandsOnlyForTheAttemptThatItNames() {
        assertBound(Check.PAID_IS_CHARGED, (s, past) -> {
            s.write(s.row(s.expired, "payment")
                    .set("/approval/charge/attempt", 2)
                    .set("/approval/charge/paymentKey", s.authenticate(s.expired + "_2", Scene.TEA)));
            ChecksTest.vouch(s, s.expired + "_" + (2 + past));
        });
    }

    @Test
    void aChargeBookedOnAnOperatorsWordMayHaveAnotherTaxFreeAmountOnlyUntilALookupHasShownIt() {
        assertBound(Check.TAX_FREE_BOOKED, (s, past) -> {
            String key = s.authenticate(s.expired + "_2", Scene.TEA);
            s.write(s.row(s.expired, "payment")
                    .set("/approval/charge/attempt", 2)
                    .set("/approval/charge/paymentKey", key));
            ChecksTest.vouch(s, s.expired + "_2");
            s.confirmAtToss(key, Duration.ZERO);
            s.write(s.row(s.paid, "money", "kind", "CHARGE").about(s.expired).set("/attempt", 2));
            if (past > 0) {
                s.lookUpAtToss(key);
            }
        });
    }

    @Test
    void aReplyWithoutItsCancelsExcusesATaxFreeAmountOnlyUntilTosssHasBeenNoted() {
        assertExcusesATaxFreeAmountUntilNoted((s, key) -> s.world.tell(witness -> witness.cancelsLeftOut(key)));
    }

    @Test
    void aDismissedRecheckExcusesATaxFreeAmountOnlyUntilTosssHasBeenNoted() {
        assertExcusesATaxFreeAmountUntilNoted((s, key) -> {
            String model = s.refused(5000);
            s.payByHand(model, 5000);
            s.write(s.row(model, "admin-action").about(s.expired).set("/kind", "DISMISS_RECHECK"));
        });
    }

    /** @param excuse takes the payment key of a charge that an operator has booked */
    private static void assertExcusesATaxFreeAmountUntilNoted(BiConsumer<Scene, String> excuse) {
        assertBound(Check.TAX_FREE_BOOKED, (s, past) -> {
            String key = s.authenticate(s.expired + "_2", Scene.TEA);
            s.confirmAtToss(key, Duration.ZERO);
            s.lookUpAtToss(key);
            s.write(s.row(s.expired, "payment")
                    .set("/approval/charge/attempt", 2)
                    .set("/approval/charge/paymentKey", key));
            ChecksTest.vouch(s, s.expired + "_2");
            s.write(s.row(s.paid, "money", "kind", "CHARGE").about(s.expired).set("/attempt", 2));
            excuse.accept(s, key);
            if (past > 0) {
                s.write(s.row(s.expired, "payment").set("/refunds/notes/taxFree/2", 0));
            }
        });
    }

    @Test
    void aMethodsLimitMayBeMetUnderOneMoreKeyOnlyIfAnotherErrorHidIt() {
        assertBound(Check.LIMIT_ENDS_REFUND, (s, past) -> {
            String orderId = s.refused(Scene.TEA);
            s.world.toss().refuseCancels(s.charge(orderId).paymentKey(), "EXCEED_MAX_REFUND_DUE");
            for (int key = 2; key <= MethodRule.MOST_KEYS_REFUSED + 1; key++) {
                s.cancelUnderKey(orderId, "refund-" + orderId + "-full-" + key);
            }
            s.write(s.row(orderId, "refund")
                    .set("/calls/keyNumber", 2)
                    .set("/calls/refusal/code", past > 0 ? "EXCEED_MAX_REFUND_DUE" : "BAD_GATEWAY"));
        });
    }

    @Test
    void aPaymentByHandMayBeRecordedForMoreOnlyToOffsetAChargeThatTossLacks() {
        assertBound(Check.PAYOUT_AS_STATED, (s, past) -> {
            String model = paidByHand(s, Scene.TEA);
            ChecksTest.vouch(s, s.expired + "_1");
            s.write(
                    s.ask(Waivers.PAYOUT, "{'amount':" + past + "}", s.expired, "full"),
                    s.row(model, "admin-action").about(s.expired),
                    ChecksTest.refundEntry(s, model).about(s.expired));
        });
    }

    @Test
    void aChargeThatAnOperatorVouchedForMayLackItsEntryOnlyIfTossMadeItInAnotherCurrency() {
        assertBound(Check.CHARGE_BOOKED, (s, past) -> {
            vouchForASecondAttempt(s, past > 0 ? "KRW" : "USD");
            if (past == 0) {
                s.write(s.row(s.paid, "money", "kind", "CHARGE")
                        .about(s.expired)
                        .set("/attempt", 2)
                        .set("/currency", "USD")
                        .set("/amount", Scene.TEA * 100));
            }
        });
    }

    @Test
    void aRefundMayEndWithoutAnEntryOnlyIfItsChargeWasInAnotherCurrency() {
        assertBound(Check.RESOLVED_WHEN_BACK, (s, past) -> {
            String model = paidByHand(s, Scene.TEA);
            vouchForASecondAttempt(s, past > 0 ? "KRW" : "USD");
            s.write(
                    s.ask(Waivers.PAYOUT, "{'amount':0}", s.expired, "full"),
                    s.row(model, "admin-action").about(s.expired),
                    s.row(s.expired, "payment").set("/status", "REFUNDED"));
        });
    }

    private static void vouchForASecondAttempt(Scene s, String currency) {
        s.chargeAtToss(s.expired + "_2", currency, Scene.TEA);
        s.write(s.row(s.expired, "payment")
                .set("/approval/charge/attempt", 2)
                .set(
                        "/approval/charge/paymentKey",
                        s.world
                                .toss()
                                .books()
                                .paymentsOf(s.expired + "_2")
                                .get(0)
                                .paymentKey()));
        ChecksTest.vouch(s, s.expired + "_2");
    }

    @Test
    void aChargeMayBeOfAnotherAmountOrGivenUpOnlyInAnotherCurrency() {
        for (Check check : List.of(Check.CHARGED_THE_PRICE, Check.NOT_GIVEN_UP_CHARGED)) {
            assertBound(check, (s, past) -> s.chargeAtToss(s.expired + "_2", past > 0 ? "KRW" : "USD", 500));
        }
    }

    @Test
    void aPaymentByHandMayCoverOnlyWhatTheConsoleLeft() {
        assertBound(Check.PAYOUT_HEEDS_CONSOLE, (s, past) -> ChecksTest.payByHandAfterConsole(s, 4000, 1000 + past));
    }

    @Test
    void aWithdrawnRefundMayGoThroughOnlyByALateCancel() {
        assertBound(Check.ONLY_WHAT_IS_OWED, (s, past) -> {
            String order = s.refused(2000);
            s.shop.post(
                    "/admin/refunds/" + order + "/" + s.refundIdOf(order) + "/withdraw",
                    Scene.json("{'actor':'operator','reason':'Settled'}"));
            s.rest();
            s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE.minusMillis(past));
        });
    }

    @Test
    void aRefundThatNobodyAskedForMayBeWithdrawnOnlyOnceTossHasTakenItsCancelBack() {
        assertBound(Check.WITHDRAWN_BY_OPERATOR, (s, past) -> {
            String order = withALateCancelUnderWay(s);
            String id = Waivers.ownRowOf(s.charge(order).cancels().get(0));
            if (past == 0) {
                s.world.toss().finishCancel(s.charge(order).paymentKey(), SimulatedPayment.CancelStatus.ABORTED);
            }
            s.write(s.row(order, "refund").set("/refundId", id).set("/entry/status", "FAILED"));
            s.write(
                    s.ask(Waivers.WITHDRAWAL, "{}", order, id),
                    s.row(order, "refund").set("/entry/status", "WITHDRAWN"));
        });
    }

    @Test
    void aRefundMayFailAsReturnedOnlyOnceTossHasTakenItsCancelBack() {
        assertBound(Check.FAILS_FOR_CAUSE, (s, past) -> {
            String order = withALateCancelUnderWay(s);
            String id = Waivers.ownRowOf(s.charge(order).cancels().get(0));
            if (past == 0) {
                s.world.toss().finishCancel(s.charge(order).paymentKey(), SimulatedPayment.CancelStatus.ABORTED);
            }
            s.write(s.row(order, "refund")
                    .set("/refundId", id)
                    .set("/entry/status", "FAILED")
                    .set("/result/failureCode", "TRANSFER_RETURNED")
                    .listedAs("FAILED", s.world.now()));
        });
    }

    @Test
    void anOperatorMayRetryALateCancelThatWasTakenBackOnlyForItsAmount() {
        assertBound(Check.ONLY_WHAT_IS_OWED, (s, past) -> {
            String order = withALateCancelUnderWay(s);
            String key = s.charge(order).paymentKey();
            String id = Waivers.ownRowOf(s.charge(order).cancels().get(0));
            s.world.toss().finishCancel(key, SimulatedPayment.CancelStatus.ABORTED);
            s.write(
                    s.ask(Waivers.RETRY, "{}", order, id),
                    s.row(order, "admin-action").twin().set("/kind", "RETRY_REFUND"));
            s.cancelAtToss(order, id, 2000 + past, Duration.ZERO);
            s.world.toss().finishCancel(key, SimulatedPayment.CancelStatus.DONE);
        });
    }

    @Test
    void aRefundMayWaitForOneThatHasEndedOnlyByTheSkewOfTwoClocks() {
        assertBound(
                Check.WAITS_FOR_OWN_CHARGE,
                (s, past) -> ChecksTest.putOff(s, 1, Duration.ofSeconds(20).plusMillis(past)));
    }

    @Test
    void aCancelMayBeRefusedOnlySoOften() {
        assertBound(Check.NO_ENDLESS_CANCELS, (s, past) -> ChecksTest.beRefused(s, LedgerRule.MOST_REFUSALS + past));
    }

    private static void announceLastCancel(Scene s, String order, int answered) {
        List<SimulatedPayment.Cancel> cancels = s.charge(order).cancels();
        String key = cancels.get(cancels.size() - 1).transactionKey();
        String webhook = "{'data':{'status':'PARTIAL_CANCELED','cancels':[{'transactionKey':'" + key + "'}]}}";
        s.reply(s.ask("POST /webhooks/toss", webhook), answered, "{}");
    }

    private static String paidByHand(Scene s, long amount) {
        String order = s.refused(amount);
        s.payByHand(order, amount);
        return order;
    }

    /** Charges the expired order by a confirm that arrives this long after the buyer authenticated. */
    private static String chargeAfter(Scene s, Duration arrives, Duration takes) {
        String key = s.authenticate(s.expired + "_2", Scene.TEA);
        s.pass(arrives.minus(Scene.PAUSE));
        s.confirmAtToss(key, takes);
        assertThat(s.world.toss().books().payment(key).orElseThrow().charged()).isPositive();
        return key;
    }

    private static Draft failedAttempt(Scene s, String paymentKey) {
        return s.row(s.expired, "failed-attempt")
                .twin()
                .set("/approval/charge/attempt", 2)
                .set("/approval/charge/paymentKey", paymentKey);
    }

    /** An order whose refund of 2,000 won was withdrawn before its cancel landed. */
    private static String withALateCancelUnderWay(Scene s) {
        String order = s.refused(s.pay(s.orderTea(), Card.FOREIGN_WALLET), 2000);
        s.shop.post(
                "/admin/refunds/" + order + "/" + s.refundIdOf(order) + "/withdraw",
                Scene.json("{'actor':'operator','reason':'Settled'}"));
        s.rest();
        s.cancelAtToss(order, s.refundIdOf(order), 2000, LATE);
        return order;
    }

    private static String depositInTransit(Scene s) {
        String order = s.pay(s.orderTea(), Card.VIRTUAL_ACCOUNT);
        s.world.toss().deposit(s.charge(order).paymentKey());
        s.rest();
        s.buyer.put(
                "/v1/payments/" + order + "/refund-account",
                Json.object()
                        .put("bank", "88")
                        .put("accountNumber", "110123456789")
                        .put("holderName", "홍길동"));
        s.buyer.post("/v1/orders/" + order + "/cancel");
        s.pass(Duration.ofSeconds(30));
        assertThat(s.stored(order, "refund").status()).isEqualTo("IN_TRANSIT");
        return order;
    }

    private static void assertBound(Check check, Case bounded) {
        assertThat(Scene.failuresOf(check.promise(), s -> bounded.play(s, 0)))
                .as("at the bound")
                .doesNotContain(check);
        assertThat(Scene.failuresOf(check.promise(), s -> bounded.play(s, 1)))
                .as("just past it")
                .contains(check);
    }
}
