package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Quirk;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.SettlementCycle;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock starts at 09:00 in Korea on Monday, 1 March 2027. The order is 10,000 won, and Toss's fee for it 330. */
class SettlementTest extends Scenarios {
    private static final String DAY = "/admin/comparisons/2027-03-01";

    @BeforeEach
    void deploy() {
        shop.harness.sweep();
    }

    @Test
    void aMonthIsProvisionalUntilItIsOverComparedAndSettled() {
        shop.pay();
        assertThat(causes()).containsExactly("NOT_OVER");
        assertThat(figures("sales", "paidOut", "owed")).containsExactly(10_000L, 0L, 10_000L);

        nightsUntil("03-02");
        assertThat(figures("totals/fees", "totals/feesVat", "paidOut", "owed")).containsExactly(330L, 30L, 0L, 9_670L);
        assertThat(figures("totals/supplyValue", "totals/vat", "totals/taxFree"))
                .containsExactly(7_273L, 727L, 2_000L);

        nightsUntil("03-31");
        moveTo("04-01", 0);
        assertThat(causes()).containsExactly("NOT_COMPARED");
        nightsUntil("04-01");
        assertThat(month().json().path("provisional").asBoolean()).isFalse();
        assertThat(figures("paidOut", "owed")).containsExactly(9_670L, 0L);
        assertThat(month().json().path("payouts")).hasToString("[{\"date\":\"2027-03-06\",\"amount\":9670}]");
        assertThat(alarms()).isZero();
    }

    @Test
    void aRefundOfLastMonthsSaleFallsInThisMonthAndItsPayoutInTheBankOfThisOne() {
        nightsUntil("03-31");
        moveTo("03-31", 23);
        shop.pay();
        moveTo("04-01", 0);
        shop.refund();
        nightsUntil("04-02");

        assertThat(figures("sales", "refunds", "owed")).containsExactly(10_000L, 0L, 9_670L);
        assertThat(month().json().path("deposits")).isEmpty();
        JsonNode april = shop.operator.get("/admin/months/2027-04").expect(200).json();
        assertThat(april.at("/methods/0/method").asText()).isEqualTo("CARD");
        assertThat(List.of("/net", "/totals/vat", "/totals/taxFree", "/owed", "/deposits/0/amount"))
                .map(path -> april.at(path).asLong())
                .containsExactly(-10_000L, -727L, -2_000L, opposite ? -10_000L : -9_670L, 9_670L);
    }

    @ParameterizedTest
    @CsvSource({"WEEKLY, 03-07, 03-08", "MONTHLY, 03-31, 04-01"})
    void aLongCycleIsWaitedForWithoutAnAlarm(SettlementCycle cycle, String soldDate, String listedOn) {
        // A first settlement shows that this test key does get them.
        chargeElsewhere("legacy-shop-77", 1_000);
        shop.toss.settle(cycle);
        shop.pay();
        nightsUntil(soldDate);
        assertThat(causes()).contains("NOT_SETTLED");
        assertThat(alarms()).isZero();

        nightsUntil(listedOn);
        assertThat(causes()).isSubsetOf("NOT_OVER");
        assertThat(figures("totals/awaiting", "totals/payout")).containsExactly(0L, 9_670L);
    }

    @Test
    void aTestKeyGetsNoSettlementsAndNoAlarmAndTheMonthSaysSo() {
        shop.toss.settle(SettlementCycle.NEVER);
        shop.pay();
        nightsUntil("04-10");
        assertThat(causes()).containsExactly("TEST_KEY");
        assertThat(alarms()).isZero();
    }

    @Test
    void aChargeThatIsNeverPaidOutAlarmsUntilItIsWrittenOffOrComes() {
        Attempt attempt = shop.pay();
        shop.toss.consoleCancel(attempt.paymentKey(), 1_000);
        shop.toss.misstateSettlement(shop.chargeKey(attempt), 0);
        nightsUntil("03-04");
        assertThat(alarms()).isZero();
        nightsUntil("03-06");
        assertThat(differences()).containsExactly("NOT_PAID_OUT OPEN");
        assertThat(alarms()).isEqualTo(1);

        String id = shop.operator.get(DAY + "/differences").json().findValuesAsText("differenceId").stream()
                .filter(found -> found.startsWith("unpaid-"))
                .findFirst()
                .orElseThrow();
        shop.operator
                .post(DAY + "/differences/" + id + "/acknowledge", shop.signed())
                .expect(200);
        shop.pass(1);
        assertThat(alarms()).isZero();
        assertThat(figures("totals/awaiting", "totals/discrepancy")).containsExactly(0L, 10_000L);

        shop.toss.misstateSettlement(shop.chargeKey(attempt), 10_000);
        runAgain();
        assertThat(differences()).containsExactly("NOT_PAID_OUT RESOLVED");
        assertThat(figures("totals/discrepancy")).containsExactly(0L);
    }

    @Test
    void aWrongAmountAlarmsAndItsCorrectionReplacesIt() {
        String key = shop.chargeKey(shop.pay());
        shop.toss.misstateSettlement(key, 9_000);
        nightsUntil("03-02");
        assertThat(differences()).containsExactly("PAYOUT_DIFFERS OPEN");
        assertThat(causes()).contains("OPEN_DIFFERENCES");
        assertThat(figures("totals/discrepancy", "deposits/0/amount")).containsExactly(1_000L, 8_703L);

        shop.toss.misstateSettlement(key, 10_000);
        runAgain();
        runAgain();
        assertThat(differences()).containsExactly("PAYOUT_DIFFERS RESOLVED");
        assertThat(figures("totals/discrepancy", "deposits/0/amount")).containsExactly(0L, 9_670L);
        assertThat(shop.operator.get(DAY).text("status")).isEqualTo("MATCHED");
    }

    @Test
    void anUnknownPayoutOfOurOrderAlarmsAndAnotherSystemsOnlyReachesTheBank() {
        shop.pay();
        String unknown = chargeElsewhere(Shop.ORDER + "_7", 2_000);
        chargeElsewhere("legacy-shop-77", 1_000);
        nightsUntil("03-03");
        assertThat(differences()).as("the comparison shows the same fault").isEmpty();
        assertThat(alarms()).isEqualTo(1);
        shop.toss.misstateSettlement(unknown, 3_000);
        runAgain();
        assertThat(differences()).containsExactly("UNKNOWN_PAYOUT OPEN");
        assertThat(figures("sales", "totals/payout", "deposits/0/amount", "deposits/0/otherSystems"))
                .containsExactly(10_000L, 9_670L, 9_670L + 2_901 + 967, 967L);
    }

    @Test
    void aChargeWithoutAKeyIsJoinedByItsAttempt() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.toss.consoleCancel(attempt.paymentKey(), 10_000);
        shop.pass(3);
        nightsUntil("03-07");
        assertThat(figures("totals/entries", "totals/unsettled")).containsExactly(2L, 0L);
        assertThat(alarms()).isZero();
    }

    @Test
    void aChargeUnderAnOperatorsKeyIsJoinedToo() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.blindLookups();
        shop.pass(20);
        shop.onApproval(attempt, "close", shop.asSucceeded("mistyped")).expect(200);
        nightsUntil("03-07");
        assertThat(differences()).isEmpty();
        assertThat(figures("totals/payout")).containsExactly(9_670L);
        assertThat(month().json().at("/methods/0/method").asText()).isEqualTo("CARD");
    }

    @Test
    void aRefundPaidAnotherWayLowersItsMethodsSalesAndNotWhatTossPays() {
        shop.refundRefused();
        shop.onRefund("full", "paid-another-way", shop.evidence()).expect(200);
        nightsUntil("03-07");
        assertThat(month().json().path("methods").findValuesAsText("method")).containsExactly("CARD");
        assertThat(figures("net", "totals/vat", "totals/paidAnotherWay", "paidOut"))
                .containsExactly(0L, 0L, 10_000L, 9_670L);
        assertThat(alarms()).isZero();
    }

    @Test
    void aRowThatSlipsBetweenPagesIsFoundAndNoneCountsTwice() {
        List<String> keys = IntStream.range(0, 1_010)
                .mapToObj(number -> chargeElsewhere("legacy-" + number, 1_000))
                .toList();
        shop.route(call -> {
            Optional<Transport.Reply> reply = shop.exchange(call);
            if (call.uri().toString().contains("page=1&")) {
                // The row leaves the page that was just read, so the next page starts one row late.
                shop.toss.misstateSettlement(keys.get(500), 0);
            } else if (call.uri().toString().contains("page=2&")) {
                shop.toss.misstateSettlement(keys.get(500), 1_000);
                shop.route(shop::exchange);
            }
            return reply;
        });
        nightsUntil("03-02");
        assertThat(figures("deposits/0/amount")).containsExactly(1_010 * 967L);
    }

    @Test
    void aFullLastPageEndsTheList() {
        IntStream.range(0, 1_000).forEach(number -> chargeElsewhere("legacy-" + number, 1_000));
        nightsUntil("03-02");
        assertThat(causes()).containsExactly("NOT_OVER");
        assertThat(figures("deposits/0/amount")).containsExactly(967_000L);
    }

    @Test
    void whileTossFailsTheDayIsOnTheGaugeAndNothingIsCalledUnpaid() {
        shop.pay();
        shop.toss.script(
                TossFault.before(Operation.SETTLEMENTS, Symptom.html(502)).always());
        nightsUntil("03-07");
        assertThat(shop.gauge("comparison-incomplete")).isEqualTo(6);
        assertThat(month().json().findValuesAsText("lastError")).containsExactly("HTTP_502");
        assertThat(differences()).isEmpty();

        shop.toss.clearFaults();
        nightsUntil("03-08");
        assertThat(alarms()).isZero();
        assertThat(figures("paidOut")).containsExactly(9_670L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'amount':'10000','fee':'330','payOutAmount':9670.0 | NOT_OVER",
                "'amount':10000,'payOutAmount':null | NOT_OVER NOT_FETCHED"
            },
            quoteCharacter = '"')
    void amountsMayBeTextAndAnUnreadableRowSpoilsItsPage(String fields, String expected) {
        String row = "[{'transactionKey':'%s','orderId':'%s_1','paidOutDate':'2027-03-09',%s}]"
                .formatted(shop.chargeKey(shop.pay()), Shop.ORDER, fields);
        answerSettlements(200, row.replace('\'', '"'));
        nightsUntil("03-02");
        assertThat(causes()).containsExactly(expected.split(" "));
    }

    @Test
    void aChargeThatTossNeverMadeIsAcceptedOnceAndIsNotOwed() {
        Attempt attempt = shop.confirmIntoSilence();
        shop.blindLookups();
        shop.pass(20);
        shop.onApproval(attempt, "close", shop.asSucceeded("imagined")).expect(200);
        chargeElsewhere("legacy-shop-77", 1_000);
        nightsUntil("03-02");
        String id = shop.operator
                .get(DAY + "/differences")
                .json()
                .at("/items/0/differenceId")
                .asText();
        shop.operator
                .post(DAY + "/differences/" + id + "/acknowledge", shop.signed())
                .expect(200);
        nightsUntil("04-06");
        assertThat(causes()).isEmpty();
        assertThat(figures("owed", "totals/discrepancy")).containsExactly(0L, 10_000L);
    }

    @Test
    void aListThatNeverEndsKeepsItsAgeAndIsAskedForEverMoreRarely() {
        String page = IntStream.range(0, 1_000)
                .mapToObj(number ->
                        "{'transactionKey':'k','orderId':'legacy','currency':'%s','paidOutDate':'2027-03-09','amount':1,'payOutAmount':1}"
                                .formatted(number == 0 ? "KRW" : "USD"))
                .collect(Collectors.joining(",", "[", "]"))
                .replace('\'', '"');
        List<Transport.Call> calls = answerSettlements(200, page);
        nightsUntil("03-02");
        shop.passHours(2);
        calls.clear();
        shop.pass(20);

        assertThat(month().json().findValuesAsText("lastError")).containsExactly("PAGE_IGNORED");
        assertThat(calls).as("at most one try, of two pages").hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aWrongAmountKeepsItsOwnMonthProvisionalWhenItsWeekEndsInTheNext() {
        shop.toss.settle(SettlementCycle.WEEKLY);
        moveTo("03-31", 12);
        String key = shop.chargeKey(shop.pay());
        shop.toss.misstateSettlement(key, 9_000);
        nightsUntil("04-09");
        assertThat(causes()).containsExactly("OPEN_DIFFERENCES");

        shop.toss.misstateSettlement(key, 10_000);
        runAgain("2027-03-31");
        assertThat(causes()).isEmpty();
        assertThat(figures("totals/discrepancy", "paidOut")).containsExactly(0L, 9_670L);
    }

    @ParameterizedTest
    @CsvSource({"WEEKLY, '', 9670", "MONTHLY, '', 9670", "NEVER, OPEN_DIFFERENCES NOT_SETTLED, 0"})
    void aDayThatTheScheduleMissedIsSettledByRunningThatDayAlone(SettlementCycle cycle, String expected, long paidOut) {
        useALiveKey();
        shop.toss.settle(cycle);
        shop.pay();
        moveTo("06-01", 3);
        shop.pass(5);
        assertThat(causes()).containsExactly("NOT_SCHEDULED");

        runAgain();
        shop.passHours(7);
        assertThat(String.join(" ", causes())).isEqualTo(expected);
        assertThat(figures("paidOut")).containsExactly(paidOut);
    }

    @Test
    void withALiveKeyAMonthOfWhichTossSettlesNothingAlarms() {
        useALiveKey();
        shop.toss.settle(SettlementCycle.NEVER);
        shop.pay();
        nightsUntil("04-03");
        assertThat(causes()).containsExactly("NOT_SETTLED");
        assertThat(alarms()).as("the cycle may be monthly").isZero();

        nightsUntil("04-04");
        assertThat(differences()).containsExactly("NOT_PAID_OUT OPEN");
        assertThat(alarms()).isEqualTo(1);
        assertThat(shop.dossier()
                        .json()
                        .at("/settlements/differences/0/ourAmount")
                        .asLong())
                .isEqualTo(10_000);
    }

    @ParameterizedTest
    @CsvSource({"403, FORBIDDEN_REQUEST", "400, INVALID_REQUEST", "404, NOT_FOUND"})
    void aRefusedListIsEmptyForATestKeyAndAFailureForALiveOne(int status, String code) {
        answerSettlements(status, "{\"code\":\"" + code + "\",\"message\":\"No\"}");
        nightsUntil("03-02");
        assertThat(causes()).containsExactly("NOT_OVER");

        useALiveKey();
        runAgain();
        assertThat(month().json().findValuesAsText("lastError")).containsExactly(code);
        assertThat(alarms()).isEqualTo(1);
    }

    @Test
    void aMonthIsProvisionalWhileAnEarlierDayThatPaysIntoItIsUnread() {
        moveTo("03-31", 12);
        shop.pay();
        shop.route(call -> call.uri().toString().contains("soldDate&startDate=2027-03-31")
                ? Optional.of(new Transport.Reply(502, ""))
                : shop.exchange(call));
        nightsUntil("04-02");

        assertThat(shop.operator.get("/admin/months/2027-04").json().path("reasons"))
                .anySatisfy(reason -> assertThat(reason.toString()).contains("NOT_FETCHED", "2027-03-31"));
    }

    @Test
    void aRefundThatIsStillUnderWayIsNoUnknownPayout() {
        shop.pay();
        shop.toss.script(TossFault.after(Operation.CANCEL, Symptom.html(504)).always());
        shop.toss.script(
                TossFault.before(Operation.TRANSACTIONS, Symptom.html(502)).always());
        shop.blindLookups();
        shop.refund();
        nightsUntil("03-03");

        assertThat(shop.dossier().json().at("/settlements/settled")).hasSize(2);
        assertThat(differences()).isEmpty();
    }

    @Test
    void anEntryThatIsCorrectedAfterItsLastFetchIsSummedAgain() {
        Attempt attempt = shop.authenticate(Card.TRANSFER);
        shop.toss.settle(SettlementCycle.NEVER);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        shop.blindLookups();
        shop.pass(20);
        shop.onApproval(attempt, "close", shop.asSucceeded(shop.chargeKey(attempt)))
                .expect(200);
        nightsUntil("03-07");
        assertThat(month().json().at("/methods/0/method").asText()).isEqualTo("OTHER");

        shop.toss.clearFaults();
        shop.onApproval(attempt, "lookup", shop.signed());
        shop.passHours(1);
        shop.pass(1);
        assertThat(month().json().at("/methods/0/method").asText()).isEqualTo("TRANSFER");
    }

    @Test
    void aWholeRefundLeavesNoVatEvenIfTossShowsNoTaxFreePartInIt() {
        shop.pay();
        shop.route(call -> shop.exchange(call).map(reply -> {
            JsonNode body = Json.tree(reply.body());
            body.path("cancels").forEach(cancel -> {
                ((ObjectNode) cancel).put("taxFreeAmount", 0);
                ((ObjectNode) body).put("taxFreeAmount", Shop.TAX_FREE);
            });
            return new Transport.Reply(reply.status(), body.toString());
        }));
        shop.refund();

        assertThat(figures("refunds", "totals/supplyValue", "totals/vat", "totals/taxFree"))
                .containsExactly(10_000L, 0L, 0L, 0L);
    }

    @Test
    void aRefundInTransitAtTheMonthsEndIsThatMonthsAndKeepsItProvisionalUntilItArrives() {
        nightsUntil("03-31");
        Attempt attempt = refundADeposit();
        nightsUntil("04-01");
        assertThat(figures("sales", "refunds")).containsExactly(10_000L, 10_000L);
        assertThat(causes()).containsExactly("REFUNDS_IN_TRANSIT");

        shop.toss.endBankRefund(attempt.paymentKey(), true);
        shop.passHours(1);
        assertThat(causes()).isEmpty();
        assertThat(figures("sales", "refunds")).containsExactly(10_000L, 10_000L);
        assertThat(alarms()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 10000"})
    void aRefundThatTossTakesBackAndDropsFromItsListsIsADifferenceOnlyIfItWasSettled(
            boolean settled, long discrepancy) {
        shop = new Shop(Quirks.of(Quirk.BOUNCED_REFUND_RESTORES_BALANCE));
        shop.harness.sweep();
        Attempt attempt = refundADeposit();
        if (settled) {
            nightsUntil("03-02");
        }
        shop.toss.endBankRefund(attempt.paymentKey(), false);
        dropFromLists(shop.cancelKey(attempt, 0));
        shop.passHours(1);
        nightsUntil("03-07");

        assertThat(figures("refunds", "totals/discrepancy")).containsExactly(0L, discrepancy);
        assertThat(differences()).isEqualTo(settled ? List.of("PAYOUT_DIFFERS OPEN") : List.of());
        assertThat(alarms()).isEqualTo(settled ? 1 : 0);
        assertThat(causes()).doesNotContain("NOT_SETTLED");
    }

    @Test
    void aDepositThatIsNeverPaidOutIsLookedUpAndItsReversalStopsTheOrder() {
        shop = new Shop(Quirks.of(Quirk.REVERSALS_ARE_NOT_LISTED));
        shop.harness.sweep();
        useALiveKey();
        Attempt attempt = shop.payByDeposit();
        shop.passHours(2);
        shop.toss.reverseDeposit(attempt.paymentKey());
        nightsUntil("04-06");

        assertThat(differences()).containsExactly("NOT_PAID_OUT OPEN");
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(10_000);
    }

    @Test
    void anUnknownPayoutIsRaisedByTheLastFetchEvenIfItsAccountStillWaits() {
        shop = new Shop(Quirks.of(Quirk.REVERSED_DEPOSITS_ARE_SETTLED));
        shop.harness.sweep();
        shop.harness.use(shop.ports().settings().with("depositHours", "168"));
        Attempt attempt = shop.authenticate(Card.VIRTUAL_ACCOUNT);
        shop.confirm(attempt).expect(202);
        shop.toss.deposit(attempt.paymentKey());
        shop.toss.reverseDeposit(attempt.paymentKey());
        nightsUntil("03-06");

        assertThat(differences()).containsExactly("UNKNOWN_PAYOUT OPEN", "UNKNOWN_PAYOUT OPEN");
    }

    @Test
    void aMonthMustBeOne() {
        shop.operator.get("/admin/months/2027-13").expect(ErrorCode.INVALID_REQUEST);
    }

    private Attempt refundADeposit() {
        Attempt attempt = shop.payByDeposit();
        shop.buyer
                .put(
                        "/v1/payments/" + Shop.ORDER + "/refund-account",
                        "{\"bank\":\"88\",\"accountNumber\":\"110123456789\",\"holderName\":\"홍길동\"}")
                .expect(200);
        shop.refund();
        return attempt;
    }

    private void dropFromLists(String transactionKey) {
        shop.route(call -> shop.exchange(call).map(reply -> {
            if (!reply.body().startsWith("[")) {
                return reply;
            }
            return new Transport.Reply(
                    reply.status(),
                    Json.write(Json.tree(reply.body())
                            .valueStream()
                            .filter(row -> !row.path("transactionKey").asText().equals(transactionKey))
                            .toList()));
        }));
    }

    private String chargeElsewhere(String tossOrderId, long amount) {
        Attempt attempt = new Attempt(tossOrderId, shop.toss.authenticate(tossOrderId, "Tea", amount, 0, Card.GOOD));
        new TossGateway().connect(shop.ports()).confirm(attempt.paymentKey(), tossOrderId, amount, tossOrderId);
        return shop.chargeKey(attempt);
    }

    /** Runs the schedules at 03:00 of each day up to this one. */
    private void nightsUntil(String last) {
        LocalDate today = LocalDate.ofInstant(shop.now().minus(Duration.ofHours(3)), ZoneOffset.ofHours(9));
        today.plusDays(1)
                .datesUntil(LocalDate.parse("2027-" + last).plusDays(1))
                .forEach(date -> {
                    moveTo(date.toString().substring("2027-".length()), 3);
                    shop.pass(3);
                });
    }

    private void moveTo(String day, int hour) {
        shop.harness
                .clock()
                .advance(Duration.between(
                        shop.now(),
                        LocalDate.parse("2027-" + day).atTime(hour, 0).toInstant(ZoneOffset.ofHours(9))));
    }

    private void runAgain() {
        runAgain("2027-03-01");
    }

    private void runAgain(String date) {
        shop.operator.post("/admin/comparisons/" + date + "/run", shop.signed()).expect(202);
        shop.pass(2);
    }

    private void useALiveKey() {
        shop.toss.changeSecretKey("live_sk_shop");
        shop.harness.useSecrets(name -> "live_sk_shop");
    }

    /** Returns the calls that get this reply, as they come. */
    private List<Transport.Call> answerSettlements(int status, String body) {
        List<Transport.Call> calls = new ArrayList<>();
        shop.route(call -> {
            if (!call.uri().getPath().endsWith("/settlements")) {
                return shop.exchange(call);
            }
            calls.add(call);
            return Optional.of(new Transport.Reply(status, body));
        });
        return calls;
    }

    private double alarms() {
        return shop.gauge("comparison-mismatched") + shop.gauge("comparison-incomplete");
    }

    private Reply month() {
        return shop.operator.get("/admin/months/2027-03").expect(200);
    }

    private List<String> causes() {
        return month().json().findValuesAsText("cause");
    }

    private List<Long> figures(String... paths) {
        JsonNode month = month().json();
        return List.of(paths).stream()
                .map(path -> month.requiredAt("/" + path).asLong())
                .toList();
    }

    /** Those of settlements, without the transaction list's. */
    private List<String> differences() {
        List<String> found = new ArrayList<>();
        for (JsonNode item : shop.operator.get(DAY + "/differences").json().path("items")) {
            if (item.path("differenceId").asText().matches("(payout|unpaid)-.*")) {
                found.add(item.path("kind").asText() + " " + item.path("status").asText());
            }
        }
        return found;
    }
}
