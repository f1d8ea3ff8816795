package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.payment.receipt.issuing.ReceiptTimers;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Reply;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A transfer of 10,000 won, 2,000 of them free of tax, whose buyer asked for no receipt in Toss's window. */
class CashReceiptTest {
    private static final String PATH = "/payments/" + Shop.ORDER + "/cash-receipt";
    private static final String PHONE = "01012345678";
    private static final Symptom SERVER_ERROR = Symptom.error(500, "COMMON_ERROR");

    private Shop shop = new Shop(Quirks.DEFAULT);

    @Test
    void aRequestIssuesOneReceiptHoweverOftenItIsRepeated() {
        pay();
        assertThat(payment().path("canRequestCashReceipt").asBoolean()).isTrue();

        JsonNode receipt = ask().expect(200).json();

        assertThat(ask().expect(200).json())
                .isEqualTo(receipt)
                .isEqualTo(payment().get("cashReceipt"));
        assertThat(receipt.get("maskedIdentityNumber").asText()).isEqualTo("****5678");
        assertThat(payment().get("cashReceiptUrl")).isEqualTo(receipt.get("url"));
        assertThat(payment().has("canRequestCashReceipt")).isFalse();
        assertUnavailable(ask("PERSONAL", "010-9999-0000"), "ALREADY_REQUESTED");
        assertThat(shop.toss.books().cashReceipts()).singleElement().satisfies(issued -> {
            assertThat(List.of(issued.type(), issued.identityNumber())).containsExactly("소득공제", PHONE);
            assertThat(List.of(issued.amount(), issued.taxFreeAmount())).containsExactly(10_000L, 2_000L);
        });
        assertAtRest("ISSUED", 10_000);
    }

    @ParameterizedTest
    @CsvSource({
        "BUSINESS, 123-45-67891, 200", "BUSINESS, 010 1234 5678, 200", "PERSONAL, 010-000-1234, 200",
        "PERSONAL, 1544-2020-1234-5678, 200", "BUSINESS, 123-45-67890, 400", "PERSONAL, 123-45-67891, 400",
        "PERSONAL, 010101-3234567, 400", "PERSONAL, ----------, 400", "PERSONAL, ０１０１２３４５６７８, 400"
    })
    void aNumberThatCannotBeRightIsRefusedWithoutBeingRepeated(String type, String number, int status) {
        pay();

        Reply reply = ask(type, number).expect(status);

        assertThat(reply.json().toString()).doesNotContain(number);
        assertThat(reply.json().path("field").asText()).isEqualTo(status == 200 ? "" : "identityNumber");
        assertThat(atToss()).hasSize(status == 200 ? 1 : 0);
    }

    @Test
    void onlyItsBuyerOrAnOperatorAsksAndOnlyForCashThatTheShopKeeps() {
        shop.payable();
        assertUnavailable(ask(), "NOT_PAID");
        shop.pay();
        assertUnavailable(ask(), "NOT_CASH");

        shop = new Shop(Quirks.DEFAULT);
        pay();
        shop.harness
                .buyer("stranger")
                .post("/v1" + PATH, body("PERSONAL", PHONE))
                .expect(404);
        refundPart("part", 3_000, 500);
        shop.operator.post("/admin" + PATH, body("BUSINESS", "1234567891")).expect(200);
        assertThat(shop.toss.books().cashReceipts())
                .singleElement()
                .satisfies(issued -> assertThat(issued.type() + issued.amount() + "/" + issued.taxFreeAmount())
                        .isEqualTo("지출증빙7000/1500"));
        assertThat(shop.dossier().text("actions/0/kind")).isEqualTo("REQUEST_CASH_RECEIPT");

        shop.refund();
        shop.pass(1);
        assertUnavailable(ask(), "REFUNDED");
    }

    @Test
    void theWindowsReceiptIsShownAndFollowsRefundsWithoutACallOfOurs() {
        shop.pay(Card.TRANSFER);
        assertUnavailable(ask(), "ALREADY_REQUESTED");

        refundPart("part", 3_000, 0);

        assertThat(payment().at("/cashReceipt/origin").asText()).isEqualTo("WINDOW");
        assertAtRest("ISSUED", 7_000);
        assertThat(atToss()).isEmpty();
    }

    @Test
    void aReceiptThatOnlyTossKnowsOfIsFoundBeforeOursIsIssued() {
        shop.toss.chooseCashReceipt(pay().paymentKey(), true);

        assertUnavailable(ask(), "ALREADY_REQUESTED");

        assertThat(atToss()).isEmpty();
        assertAtRest("ISSUED", 10_000);
    }

    @Test
    void everyKindOfRefundCancelsAsMuchOfIt() {
        Shop.Attempt attempt = pay();
        ask().expect(200);

        refundPart("part", 3_000, 0);
        shop.toss.consoleCancel(attempt.paymentKey(), 500);
        shop.notice(1);
        shop.pass(2);
        assertAtRest("ISSUED", 6_500);
        payByHand(attempt, 1_000);
        assertAtRest("ISSUED", 5_500);
        shop.refund();
        shop.pass(1);

        assertThat(atToss()).containsExactly(10_000L, -3_000L, -500L, -1_000L, -5_500L);
        assertAtRest("CANCELLED", 0);
    }

    @Test
    void aRefundDuringTheIssueIsNotMissed() {
        pay();
        shop.duringNextCall(() -> shop.duringNextCall(() -> {
            shop.requestPart("part", 3_000, 0);
            shop.dispatch();
        }));

        ask().expect(200);

        assertThat(atToss()).containsExactly(10_000L, -3_000L);
        assertAtRest("ISSUED", 7_000);
    }

    @Test
    void aChargeThatTossDeniesLosesItsReceiptUntilItIsShownAgain() {
        pay();
        ask().expect(200);
        shop.toss.script(TossFault.before(Operation.LOOKUP, Symptom.error(404, "NOT_FOUND_PAYMENT"))
                .always());
        shop.notice(1);
        shop.pass(2);
        assertAtRest("CANCELLED", 0);
        assertUnavailable(ask(), "DISPUTED");

        shop.toss.clearFaults();
        shop.pass(3);
        ask().expect(200);

        assertThat(atToss()).containsExactly(10_000L, -10_000L, 10_000L);
    }

    @Test
    void aDepositThatItsBankTakesBackLosesItsReceipt() {
        Shop.Attempt attempt = shop.payByDeposit();
        ask().expect(200);

        shop.toss.reverseDeposit(attempt.paymentKey());
        shop.notice(1);
        shop.pass(2);

        assertThat(atToss()).containsExactly(10_000L, -10_000L);
        assertAtRest("CANCELLED", 0);
    }

    static Stream<Arguments> mishaps() {
        return Stream.of(Quirks.DEFAULT, Quirks.OPPOSITE)
                .flatMap(quirks -> Stream.<Function<Operation, TossFault>>of(
                                call -> TossFault.before(call, Symptom.NO_REPLY),
                                call -> TossFault.after(call, Symptom.NO_REPLY),
                                call -> TossFault.before(call, SERVER_ERROR),
                                call -> TossFault.after(call, SERVER_ERROR),
                                call -> TossFault.after(call, Symptom.html(200)),
                                call -> TossFault.after(call, Symptom.error(400, "NEW_RULE")),
                                call -> TossFault.before(call, Symptom.RATE_LIMITED),
                                call -> TossFault.runningFor(call, Duration.ofSeconds(80))
                                        .showing(SERVER_ERROR),
                                call -> TossFault.runningFor(call, Duration.ofMinutes(9)))
                        .map(mishap -> Arguments.of(quirks, mishap)));
    }

    @ParameterizedTest
    @MethodSource("mishaps")
    void anUnknownOutcomeIsNeverAFailureAndNeverASecondReceiptOrCancel(
            Quirks quirks, Function<Operation, TossFault> mishap) {
        shop = new Shop(quirks);
        pay();
        shop.toss.script(mishap.apply(Operation.ISSUE_RECEIPT));
        shop.toss.script(mishap.apply(Operation.CANCEL_RECEIPT));

        assertThat(ask().expect(202).text("status")).isEqualTo("IN_PROGRESS");
        ask().expect(202);
        shop.pass(14);
        shop.skip(24 * 3600);
        refundPart("part", 3_000, 0);
        shop.pass(14);

        assertThat(atToss()).containsExactly(10_000L, -3_000L);
        assertAtRest("ISSUED", 7_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCrashOnEitherSideOfTheCallLeavesOneReceipt(boolean afterIt) {
        pay();
        shop.route(call -> {
            if (!call.method().equals("POST")) {
                return shop.exchange(call);
            }
            if (afterIt) {
                assertThat(shop.exchange(call)).isPresent();
            }
            throw new Shop.Crash();
        });
        assertThatThrownBy(this::ask).isInstanceOf(Shop.Crash.class);
        shop.route(shop::exchange);

        shop.pass(5);

        assertThat(atToss()).containsExactly(10_000L);
        assertAtRest("ISSUED", 10_000);
    }

    @Test
    void aRefusedRequestCanBeCorrectedFiveTimesAndThenByAnOperator() {
        pay();
        shop.toss.script(TossFault.before(Operation.ISSUE_RECEIPT, Symptom.error(400, "INVALID_CASH_RECEIPT_INFO"))
                .times(5));

        for (int request = 0; request < 5; request++) {
            assertThat(ask().expect(ErrorCode.CASH_RECEIPT_REFUSED).text("providerCode"))
                    .isEqualTo("INVALID_CASH_RECEIPT_INFO");
        }
        assertAtRest("FAILED", 0);
        assertUnavailable(ask(), "TOO_MANY_REQUESTS");
        shop.operator.post("/admin" + PATH, body("PERSONAL", PHONE)).expect(200);

        assertThat(shop.alarms()).isEmpty();
    }

    @Test
    void anObjectionThatStaysGoesToAnOperatorAndIsNotSentAgainAndAgain() {
        pay();
        shop.toss.script(TossFault.before(Operation.ISSUE_RECEIPT, Symptom.error(400, "NOT_REGISTERED_BUSINESS"))
                .always());
        ask().expect(202);
        shop.passHours(3);
        assertWaits("NOT_REGISTERED_BUSINESS");
        assertThat(shop.keysOf(Operation.ISSUE_RECEIPT)).hasSize(3);

        shop.toss.clearFaults();
        act("retry", shop.signed()).expect(200);

        assertThat(atToss()).containsExactly(10_000L);
        assertAtRest("ISSUED", 10_000);
    }

    @Test
    void whatTossNeverListsIsClosedByAnOperatorAndThenFollowsRefunds() {
        pay();
        shop.toss.script(TossFault.after(Operation.ISSUE_RECEIPT, SERVER_ERROR));
        shop.toss.script(TossFault.before(Operation.RECEIPTS, Symptom.html(503)).always());
        ask().expect(202);
        String tooEarly = closing(0, "");
        act("close", tooEarly).expect(ErrorCode.LEDGER_CONFLICT);
        refundPart("part", 3_000, 0);
        shop.passHours(25);
        assertWaits("LOOKUP_HTTP_503");
        assertThat(payment().at("/cashReceipt/status").asText()).isEqualTo("IN_PROGRESS");

        act("close", tooEarly).expect(ErrorCode.NOT_SAFE_YET);
        assertThat(act("close", closing(10_000, "")).expect(400).text("field")).isEqualTo("receiptKey");
        String found = closing(
                10_000,
                "\"receiptKey\":\"" + shop.toss.books().cashReceipts().get(0).receiptKey() + "\",");
        act("close", found).expect(200);
        act("close", found).expect(200);
        shop.pass(1);

        assertThat(atToss()).containsExactly(10_000L, -3_000L);
        assertAtRest("ISSUED", 7_000);
    }

    @Test
    void aRefundByHandLeavesTheWindowsReceiptToAnOperator() {
        payByHand(shop.pay(Card.TRANSFER), 1_000);
        assertWaits("PAID_ANOTHER_WAY");
        assertThat(payment().at("/cashReceipt/amount").asLong()).isEqualTo(10_000);

        act("retry", shop.signed()).expect(ErrorCode.LEDGER_CONFLICT);
        act("close", closing(10_000, "")).expect(ErrorCode.LEDGER_CONFLICT);
        act("close", closing(9_000, "")).expect(200);

        assertAtRest("ISSUED", 9_000);
    }

    @Test
    void soDoesOneThatWasMadeBeforeWeKnewOfTheReceipt() {
        Shop.Attempt attempt = pay();
        shop.toss.chooseCashReceipt(attempt.paymentKey(), true);
        payByHand(attempt, 1_000);

        shop.notice(1);
        shop.pass(1);

        assertWaits("PAID_ANOTHER_WAY");
        act("close", closing(9_000, "")).expect(200);
    }

    @Test
    void soDoesOneThatIsMadeJustAsWeLearnOfTheReceipt() {
        Shop.Attempt attempt = pay();
        shop.toss.chooseCashReceipt(attempt.paymentKey(), true);
        shop.toss.refuseCancels(attempt.paymentKey(), "REFUND_REJECTED");
        refundPart("by-hand", 1_000, 0);
        shop.harness
                .store()
                .beforeNextRead(CashReceipt.keyOf(Shop.ORDER), () -> assertUnavailable(ask(), "ALREADY_REQUESTED"));

        shop.onRefund("by-hand", "paid-another-way", shop.evidence()).expect(200);

        assertWaits("PAID_ANOTHER_WAY");
        act("close", closing(9_000, "")).expect(200);
    }

    @Test
    void aRefusalThatComesWhileTheReceiptIsBeingCheckedIsNotMissed() {
        pay();
        ask().expect(200);
        shop.skip(3 * 24 * 3600);
        shop.ports()
                .update(tx ->
                        tx.put(CashReceipt.find(tx, Shop.ORDER).orElseThrow().toBeChecked(tx.now(), tx.now())));
        shop.duringNextCall(() -> {
            shop.toss.rejectCashReceipt(1);
            shop.skip(5);
            shop.harness.sweep("reconcile");
        });

        new ReceiptTimers(new TossGateway()).onDue(shop.ports(), CashReceipt.keyOf(Shop.ORDER));
        shop.pass(5);

        assertAtRest("FAILED", 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneThatTheTaxOfficeTurnsDownFailsAndCanBeAskedForAgain(boolean slowly) {
        shop = new Shop(slowly ? Quirks.OPPOSITE : Quirks.DEFAULT);
        pay();
        ask().expect(200);
        refundPart("part", 3_000, 0);
        shop.toss.rejectCashReceipt(1);

        passNights(3);

        assertAtRest("FAILED", 0);
        assertThat(payment().at("/cashReceipt/failureCode").asText()).isEqualTo("NTS_ERROR");
        ask().expect(200);
        act("retry", shop.signed()).expect(200);
        passNights(3);
        assertAtRest("ISSUED", 7_000);
        int listed = shop.keysOf(Operation.RECEIPTS).size();
        passNights(2);
        assertThat(shop.keysOf(Operation.RECEIPTS)).hasSize(listed);
    }

    @Test
    void aCancelThatTheTaxOfficeTurnsDownGoesToAnOperator() {
        pay();
        ask().expect(200);
        refundPart("part", 3_000, 0);
        shop.toss.rejectCashReceipt(2);
        passNights(2);
        assertWaits("LIST_DIFFERS");

        act("close", closing(10_000, "")).expect(200);
        passNights(2);

        assertThat(atToss()).containsExactly(10_000L, -3_000L, -3_000L);
        assertAtRest("ISSUED", 7_000);
    }

    @Test
    void aSecondReceiptFromACallThatLandsBeyondTheMarginIsNoticed() {
        pay();
        shop.toss.script(TossFault.runningFor(Operation.ISSUE_RECEIPT, Duration.ofMinutes(20))
                .showing(SERVER_ERROR));
        ask().expect(202);
        shop.pass(5);

        passNights(2);

        assertThat(atToss()).containsExactly(10_000L, 10_000L);
        assertWaits("LIST_DIFFERS");
    }

    @Test
    void aReceiptIsFoundOnALaterPageOfItsDay() {
        pay();
        shop.route(call -> shop.exchange(new Transport.Call(
                call.method(),
                URI.create(call.uri().toString().replace("limit=5000", "limit=1")),
                call.headers(),
                call.body(),
                call.timeout())));
        ask().expect(200);
        refundPart("first", 1_000, 0);
        shop.toss.script(TossFault.after(Operation.CANCEL_RECEIPT, SERVER_ERROR));
        refundPart("second", 1_000, 0);
        shop.pass(4);
        assertThat(atToss()).containsExactly(10_000L, -1_000L, -1_000L);
        assertAtRest("ISSUED", 8_000);

        shop.toss.rejectCashReceipt(3);
        passNights(2);
        assertWaits("LIST_DIFFERS");
    }

    @Test
    void anErasureTakesTheNumberOfARequestThatIsStillOpen() {
        pay();
        shop.toss.script(TossFault.before(Operation.ISSUE_RECEIPT, Symptom.NO_REPLY));
        ask().expect(202);
        assertThat(storedReceipt()).contains(PHONE);

        shop.harness.deliver(
                new ErasureRequested("erasure-one", 1, List.of("payment"), false, List.of(Shop.ORDER), null));

        assertThat(storedReceipt()).doesNotContain(PHONE, "****");
        shop.pass(4);
        assertThat(shop.dossier().text("cashReceipt/receipt/failureCode")).isEqualTo("BUYER_ERASED");
        assertThat(atToss()).isEmpty();
    }

    private Shop.Attempt pay() {
        Shop.Attempt attempt = shop.authenticate(Card.TRANSFER);
        shop.toss.chooseCashReceipt(attempt.paymentKey(), false);
        shop.confirm(attempt).expect(200);
        return attempt;
    }

    private Reply ask() {
        return ask("PERSONAL", "010-1234-5678");
    }

    private Reply ask(String type, String number) {
        return shop.buyer.post("/v1" + PATH, body(type, number));
    }

    private static String body(String type, String number) {
        return "{\"type\":\"%s\",\"identityNumber\":\"%s\"}".formatted(type, number);
    }

    private Reply act(String action, String body) {
        return shop.operator.post("/admin/cash-receipts/" + Shop.ORDER + "/" + action, body);
    }

    private String closing(long amount, String more) {
        return "{\"amount\":" + amount + "," + more + shop.evidence().substring(1);
    }

    private void refundPart(String refundId, long amount, long taxFree) {
        shop.requestPart(refundId, amount, taxFree);
        shop.dispatch();
        shop.pass(1);
    }

    private void payByHand(Shop.Attempt attempt, long amount) {
        shop.toss.refuseCancels(attempt.paymentKey(), "REFUND_REJECTED");
        refundPart("by-hand", amount, 0);
        shop.onRefund("by-hand", "paid-another-way", shop.evidence()).expect(200);
        shop.toss.allowCancels(attempt.paymentKey());
        shop.pass(1);
    }

    private void passNights(int nights) {
        for (int night = 0; night < nights; night++) {
            shop.pass(1);
            shop.skip(24 * 3600);
            shop.pass(2);
        }
    }

    private JsonNode payment() {
        return shop.buyer.get("/v1/payments/" + Shop.ORDER).expect(200).json();
    }

    /** Cancels are negative. */
    private List<Long> atToss() {
        return shop.toss.books().cashReceipts().stream()
                .map(SimulatedCashReceipt::signedAmount)
                .toList();
    }

    private String storedReceipt() {
        return Json.write(shop.harness.all(CashReceipt.TYPE));
    }

    private void assertAtRest(String status, long amount) {
        JsonNode shown = shop.dossier().json().get("cashReceipt");
        assertThat(shown.get("progress").asText() + " "
                        + shown.at("/receipt/status").asText() + " " + shown.at("/receipt/amount"))
                .isEqualTo("SETTLED " + status + " " + amount);
        assertThat(storedReceipt()).doesNotContain(PHONE);
        assertThat(shop.operator.get("/admin/cash-receipts").json().get("items"))
                .isEmpty();
    }

    private void assertWaits(String lastError) {
        assertThat(shop.operator
                        .get("/admin/cash-receipts?progress=NEEDS_OPERATOR")
                        .text("items/0/lastError"))
                .isEqualTo(lastError);
        assertThat(shop.gauge("cash-receipt")).isEqualTo(1);
    }

    private static void assertUnavailable(Reply reply, String reason) {
        assertThat(reply.expect(ErrorCode.CASH_RECEIPT_UNAVAILABLE).text("reason"))
                .isEqualTo(reason);
    }
}
