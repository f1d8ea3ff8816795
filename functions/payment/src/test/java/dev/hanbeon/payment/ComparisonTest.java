package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.InterceptedStore;
import dev.hanbeon.testkit.Reply;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock starts at 09:00 in Korea on the day that is compared. */
class ComparisonTest extends Scenarios {
    private static final String DAY = "/admin/comparisons/2027-03-01";
    private static final Instant MIDNIGHT = Instant.parse("2027-03-01T15:00:00Z");
    private static final Instant ONE_AM = MIDNIGHT.plusSeconds(3600);

    @BeforeEach
    void deploy() {
        shop.harness.sweep();
    }

    @Test
    void aDayOfChargesAndRefundsMatchesAndAnotherSystemsPaymentsAreSetApart() {
        shop.confirm(shop.authenticate(Card.declined("REJECT_CARD_COMPANY"))).expect(402);
        shop.pay();
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.skip(2);
        shop.refund();
        chargeAtToss("legacy-shop-77", 500);
        chargeAtToss("another-stage_1", 500);

        Reply day = compare();
        assertThat(summary(day)).isEqualTo("MATCHED 5 3");
        assertThat(day.number("foreign")).isEqualTo(2);
        assertThat(differences()).isEmpty();
        assertThat(shop.keysOf(Operation.LOOKUP)).isEmpty();
        assertThat(shop.gauge("comparison-mismatched") + shop.gauge("comparison-incomplete"))
                .isZero();
    }

    @Test
    void aConsoleRefundWhoseWebhookWasLostIsRepairedAndOnlyThenMatches() {
        shop.toss.consoleCancel(shop.pay().paymentKey(), 10_000);
        assertThat(summary(compare())).isEqualTo("INCOMPLETE 2 1");
        assertThat(differences()).containsExactly("MISSING_HERE PENDING");

        shop.pass(1);
        assertThat(summary(day())).isEqualTo("MATCHED 2 2");
        assertThat(differences()).containsExactly("MISSING_HERE RESOLVED");
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void anOrphanIsFoundAndRefunded() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.toss.script(TossFault.before(Operation.CONFIRM, Symptom.proxyError(400, "INVALID_REJECT_CARD")));
        shop.confirm(attempt).expect(402);
        confirmAtToss(attempt, 10_000);
        compare();
        shop.pass(2);
        assertThat(day().text("status")).isEqualTo("MATCHED");
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void aChargeFirstSeenAfterItsCancelMatchesWithoutATransactionKey() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
        shop.pass(3);
        assertThat(shop.money(MoneyEntry.Kind.CHARGE).get(0).transactionKey()).isNull();
        assertThat(summary(compare())).isEqualTo("MATCHED 2 2");
        assertThat(summary(runAgain())).isEqualTo("MATCHED 2 2");
    }

    @Test
    void aRefundPaidAnotherWayIsNotLookedForAtToss() {
        shop.refundRefused();
        shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200);
        assertThat(summary(compare())).isEqualTo("MATCHED 1 2");
        assertThat(day().number("paidAnotherWay")).isEqualTo(1);
    }

    @Test
    void workInFlightKeepsTheDayIncompleteUntilItSettles() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.blindLookups();
        compare();
        shop.pass(3);
        assertThat(day().text("status")).isEqualTo("INCOMPLETE");
        assertThat(shop.gauge("comparison-incomplete")).isEqualTo(1);
        assertThat(shop.gauge("comparison-mismatched")).isZero();

        shop.toss.clearFaults();
        shop.passHours(1);
        assertThat(day().text("status")).isEqualTo("MATCHED");
    }

    @ParameterizedTest
    @CsvSource({"-1,-1,1 1,0 0", "0,0,0 0,1 1", "-1,1,1 0,0 1", "1,-1,0 1,1 0"})
    void aChargeNearMidnightMatchesOnWhicheverSideEachHasIt(int atToss, int here, String first, String second) {
        moveTo(MIDNIGHT.plusSeconds(atToss));
        record("late", 700, chargeAtToss("late_1", 700), MIDNIGHT.plusSeconds(here));
        assertThat(summary(compare())).isEqualTo("MATCHED " + first);
        moveTo(ONE_AM.plusSeconds(86_400));
        shop.harness.sweep();
        assertThat(summary(shop.operator.get("/admin/comparisons/2027-03-02"))).isEqualTo("MATCHED " + second);
    }

    @Test
    void whatCannotBeRepairedIsAlarmedUntilItIsAcknowledged() {
        confirmAtToss(shop.authenticate(Card.GOOD), 10_000);
        record("short", 600, chargeAtToss("short_1", 700), shop.now());
        record("invented", 700, "never-happened", shop.now());

        assertThat(compare().text("status")).isEqualTo("MISMATCHED");
        assertThat(differences())
                .containsExactlyInAnyOrder("MISSING_HERE OPEN", "AMOUNT_DIFFERS OPEN", "MISSING_AT_TOSS OPEN");
        for (String id : shop.operator.get(DAY + "/differences").json().findValuesAsText("differenceId")) {
            assertThat(shop.gauge("comparison-mismatched")).isEqualTo(1);
            String path = DAY + "/differences/" + id + "/acknowledge";
            shop.operator.post(path, "{}").expect(400);
            shop.operator.post(path, shop.signed()).expect(200);
            assertThat(shop.operator.post(path, shop.signed()).text("acknowledgedBy/actor"))
                    .isEqualTo("당직자");
        }

        Reply again = runAgain();
        assertThat(again.text("status")).isEqualTo("MISMATCHED");
        assertThat(again.number("differences/acknowledged")).isEqualTo(3);
        assertThat(again.text("history/0/by/reason")).isEqualTo("확인함");
        assertThat(shop.gauge("comparison-mismatched") + shop.gauge("recheck")).isZero();
    }

    @Test
    void aLongDayIsCountedOnceThroughLostRepliesCrashesAndARival() {
        for (int i = 0; i < 1100; i++) {
            record("order" + i, 700, chargeAtToss("order" + i + "_1", 700), shop.now());
        }
        for (int i = 0; i < 150; i++) {
            record("x" + i, 700, "invented-" + i, shop.now());
        }
        // The same function adds up the day's totals, and those commits must not meet the faults below.
        shop.pass(10);
        moveTo(ONE_AM);
        InterceptedStore store = shop.harness.store();
        store.beforeNextCommit(() -> {});
        store.loseNextReply();
        shop.harness.sweep("compare");
        store.beforeNextCommit(() -> {});
        shop.crashAtNextCommit(() -> shop.harness.sweep("compare"));
        assertThat(day().text("status")).isEqualTo("INCOMPLETE");
        assertThat(day().number("transactions")).isBetween(1L, 1099L);

        store.beforeNextCommit(() -> shop.harness.sweep("compare"));
        shop.harness.sweep("compare");
        assertThat(summary(day())).isEqualTo("MISMATCHED 1100 1250");
        assertThat(day().number("differences/open")).isEqualTo(150);
        assertThat(day().number("differences/pending")).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"200|{}", "200|<html>", "200|[{\"orderId\":\"a\"}]", "500|{\"code\":\"COMMON_ERROR\"}", "429|"})
    void aListThatCannotBeReadNeverMatches(int status, String body) {
        shop.route(call -> Optional.of(new Transport.Reply(status, Objects.requireNonNullElse(body, ""))));
        compare();
        shop.pass(3);
        assertThat(day().text("status")).isEqualTo("INCOMPLETE");
        assertThat(day().text("lastError")).isNotEmpty();

        shop.route(shop::exchange);
        shop.pass(1);
        assertThat(summary(day())).isEqualTo("MATCHED 0 0");
    }

    @Test
    void aCursorThatTossRefusesStartsTheListOver() {
        shop.pay();
        shop.refund();
        shop.duringNextCall(() -> shop.toss.script(
                TossFault.before(Operation.TRANSACTIONS, Symptom.error(400, "INVALID_TRANSACTION_KEY"))));
        assertThat(summary(compare())).isEqualTo("INCOMPLETE 0 0");
        shop.pass(1);
        assertThat(summary(day())).isEqualTo("MATCHED 2 2");
    }

    @Test
    void aListThatTakesAMinuteAndComesInShortPagesIsReadToItsEndAndNoFurther() {
        for (int i = 0; i < 7; i++) {
            record("order" + i, 700, chargeAtToss("order" + i + "_1", 700), shop.now());
        }
        List<String> pages = new ArrayList<>();
        shop.route(call -> {
            assertThat(call.timeout()).isGreaterThanOrEqualTo(Duration.ofSeconds(60));
            shop.skip(59);
            URI three = URI.create(call.uri().toString().replace("limit=1000", "limit=3"));
            Optional<Transport.Reply> page =
                    shop.exchange(new Transport.Call("GET", three, call.headers(), null, call.timeout()));
            pages.add(page.orElseThrow().body());
            return page;
        });
        compare();
        shop.pass(4);
        assertThat(summary(day())).isEqualTo("MATCHED 7 7");
        assertThat(pages).allMatch(page -> page.contains("transactionKey"));
    }

    @Test
    void aRefundThatIsMissingHereSaysSoAndAcceptingItDoesNotBlockItsRepair() {
        Attempt attempt = shop.pay();
        shop.toss.consoleCancel(attempt.paymentKey(), 5_000);
        shop.blindLookups();
        compare();
        shop.pass(2);
        shop.operator
                .post("/admin/rechecks/" + attempt.tossOrderId() + "/dismiss", shop.evidence())
                .expect(200);
        shop.pass(2);
        assertThat(differences()).containsExactly("MISSING_HERE OPEN");
        String path = DAY + "/differences/"
                + shop.operator.get(DAY + "/differences").text("items/0/differenceId") + "/acknowledge";
        Reply accepted = shop.operator.post(path, shop.signed()).expect(200);
        assertThat(accepted.text("tossKind")).isEqualTo("REFUND");
        assertThat(accepted.number("tossAmount")).isEqualTo(5_000);
        assertThat(accepted.text("paymentKey")).isEqualTo(attempt.paymentKey());
        assertThat(accepted.text("transactionKey")).isEqualTo(shop.cancelKey(attempt, 0));
        Reply rival = shop.operator.post(path, shop.signed().replace("당직자", "다른 사람"));
        assertThat(rival.expect(ErrorCode.LEDGER_CONFLICT).text("by/actor")).isEqualTo("당직자");

        shop.toss.clearFaults();
        runAgain();
        shop.pass(3);
        assertThat(summary(day())).isEqualTo("MATCHED 2 2");
        assertThat(shop.operator.get(DAY + "/differences").text("items/0/acknowledgedBy/actor"))
                .isEqualTo("당직자");
        assertThat(shop.dossier().number("balance")).isEqualTo(5_000);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void moneyThatWentBackBothThroughTossAndAnotherWayKeepsTheDayFromMatching(boolean webhookArrives) {
        Attempt attempt = shop.refundRefused();
        shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200);
        shop.toss.consoleCancel(attempt.paymentKey(), 4_000);
        if (webhookArrives) {
            shop.notice(1);
            shop.pass(1);
        }
        compare();
        shop.pass(2);
        assertThat(day().text("status")).isEqualTo("MISMATCHED");
        assertThat(differences()).filteredOn(found -> found.endsWith("OPEN")).containsExactly("PAID_TWICE OPEN");
        assertThat(shop.operator.get(DAY + "/differences").json().findValuesAsText("paidTwiceAmount"))
                .containsExactly("4000");
    }

    @Test
    void totalsSayWhetherTheirDayHasBeenCompared() {
        shop.pay();
        moveTo(ONE_AM.minusSeconds(60));
        Reply totals = shop.operator.get("/admin/money/totals?date=2027-03-01");
        assertThat(totals.text("comparison")).isEqualTo("NOT_YET_COMPARED");
        assertThat(totals.text("comparableAt")).isEqualTo(ONE_AM.toString());
        compare();
        assertThat(shop.operator.get("/admin/money/totals?date=2027-03-01").text("comparison"))
                .isEqualTo("MATCHED");
    }

    @Test
    void aMistypedDateLeavesNoRowInTheListWhileAQuietDayOfTheShopsKeepsItsOwn() {
        moveTo(ONE_AM);
        shop.operator.post("/admin/comparisons/2017-03-01/run", shop.signed()).expect(202);
        shop.operator.post(DAY + "/run", shop.signed()).expect(202);
        shop.pass(1);
        assertThat(dates()).containsExactly("2027-03-01");
        assertThat(shop.operator.get("/admin/comparisons/2017-03-01").text("empty"))
                .isEqualTo("true");
    }

    @Test
    void missedDaysAreCaughtUpFromTheFirstRunAndAtMost31DaysBack() {
        moveTo(ONE_AM.minusSeconds(1));
        shop.harness.sweep();
        assertThat(dates()).isEmpty();
        Reply early = shop.operator.post(DAY + "/run", shop.signed()).expect(ErrorCode.NOT_SAFE_YET);
        assertThat(early.text("safeAt")).isEqualTo(ONE_AM.toString());

        moveTo(ONE_AM.plus(Duration.ofDays(2)));
        shop.harness.sweep();
        assertThat(dates()).containsExactly("2027-03-03", "2027-03-02", "2027-03-01");

        shop.skip(400 * 86_400L);
        shop.pass(4);
        assertThat(dates()).hasSize(3 + 31);
        assertThat(shop.gauge("comparison-incomplete")).isZero();
    }

    @Test
    void anIdleMinuteWritesNothingAndCallsNobody() {
        compare();
        List<Row> before = shop.harness.rows();
        List<Operation> calls = shop.operations();
        shop.pass(5);
        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.operations()).isEqualTo(calls);
    }

    private Reply compare() {
        moveTo(ONE_AM);
        shop.harness.sweep("compare");
        return day();
    }

    private Reply runAgain() {
        long run = day().number("run");
        shop.operator.post(DAY + "/run", shop.signed()).expect(202);
        Reply repeated = shop.operator.post(DAY + "/run", shop.signed()).expect(202);
        assertThat(repeated.text("status")).isEqualTo("INCOMPLETE");
        assertThat(repeated.number("run")).isEqualTo(run + 1);
        shop.pass(1);
        return day();
    }

    private Reply day() {
        return shop.operator.get(DAY).expect(200);
    }

    private List<String> dates() {
        return shop.operator.get("/admin/comparisons?limit=100").json().findValuesAsText("date");
    }

    private List<String> differences() {
        List<String> all = new ArrayList<>();
        shop.operator
                .get(DAY + "/differences")
                .expect(200)
                .json()
                .get("items")
                .forEach(item -> all.add(
                        item.get("kind").asText() + " " + item.get("status").asText()));
        return all;
    }

    /** The status, Toss's rows and ours. */
    private static String summary(Reply day) {
        return day.text("status") + " " + day.number("transactions") + " " + day.number("entries");
    }

    private void moveTo(Instant time) {
        shop.harness.clock().advance(Duration.between(shop.now(), time));
    }

    private void record(String orderId, long amount, String transactionKey, Instant at) {
        shop.harness.seed(MoneyEntry.charge(
                orderId, new Charge(1, "key", amount), 0, TransactionDetails.reported(transactionKey, at), false, at));
    }

    private String chargeAtToss(String tossOrderId, long amount) {
        return confirmAtToss(
                new Attempt(tossOrderId, shop.toss.authenticate(tossOrderId, "Tea", amount, 0, Card.GOOD)), amount);
    }

    /** As another system with the shop's secret key would. */
    private String confirmAtToss(Attempt attempt, long amount) {
        new TossGateway()
                .connect(shop.ports())
                .confirm(attempt.paymentKey(), attempt.tossOrderId(), amount, "elsewhere-" + attempt.tossOrderId());
        return shop.chargeKey(attempt);
    }
}
