package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static dev.hanbeon.simulators.toss.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuirksTest {
    private static final String LIST = "/v1/transactions?startDate=2026-03-01&endDate=";

    /** What a merchant sees with a switch off and on. */
    private record Probe(String off, String on, Function<Shop, Object> observe) {}

    @ParameterizedTest
    @EnumSource(Quirk.class)
    void eachSwitchGoesBothWays(Quirk quirk) {
        Probe probe = probe(quirk);
        assertThat(probe.observe().apply(new Shop(quirk, false))).hasToString(probe.off());
        assertThat(probe.observe().apply(new Shop(quirk, true))).hasToString(probe.on());
    }

    @Test
    void theOppositeFlipsEverySwitchAndADrawFollowsItsSeed() {
        assertThat(Quirks.DEFAULT.on()).isEmpty();
        assertThat(Quirks.OPPOSITE.on()).containsExactly(Quirk.values());
        Quirks drawn = Quirks.random(new SplittableRandom(1));
        assertThat(drawn)
                .isEqualTo(Quirks.random(new SplittableRandom(1)))
                .isNotEqualTo(Quirks.random(new SplittableRandom(2)));
        assertThat(drawn.opposite().on()).doesNotContainAnyElementsOf(drawn.on());
    }

    private static Probe probe(Quirk quirk) {
        String absent = "404 NOT_FOUND_PAYMENT";
        return switch (quirk) {
            case KEY_LOOKUP_HIDES_IN_PROGRESS ->
                new Probe("200 IN_PROGRESS", absent, shop -> unconfirmed(shop, 9, false));
            case KEY_LOOKUP_HIDES_EXPIRED -> new Probe("200 EXPIRED", absent, shop -> unconfirmed(shop, 10, false));
            case ORDER_LOOKUP_SHOWS_IN_PROGRESS ->
                new Probe(absent, "200 IN_PROGRESS", shop -> unconfirmed(shop, 9, true));
            case ORDER_LOOKUP_SHOWS_EXPIRED -> new Probe(absent, "200 EXPIRED", shop -> unconfirmed(shop, 10, true));
            case ORDER_LOOKUP_HIDES_ABORTED -> new Probe("200 ABORTED", absent, QuirksTest::declinedByOrderId);
            case SERVER_ERRORS_ARE_NOT_REPLAYED -> new Probe("100", "200", QuirksTest::refundRepeatedAfter500);
            case ABORTED_CAN_BE_CONFIRMED_AGAIN ->
                new Probe("400 ALREADY_PROCESSED_PAYMENT", "200 DONE", shop -> gist(shop.confirm(declined(shop))));
            case MISMATCH_IS_FORBIDDEN ->
                new Probe("[400 INVALID_REQUEST]", "[403 FORBIDDEN_REQUEST]", QuirksTest::mismatches);
            case FAILED_ORDER_ID_IS_SPENT ->
                new Probe("200 DONE", "400 DUPLICATED_ORDER_ID", QuirksTest::reusedOrderId);
            case OVERLAPPING_CONFIRM_IS_SERVER_ERROR ->
                new Probe(
                        "400 ALREADY_PROCESSING_REQUEST",
                        "500 FAILED_PAYMENT_INTERNAL_SYSTEM_PROCESSING",
                        QuirksTest::overlap);
            case RUNNING_CONFIRM_OUTLIVES_WINDOW ->
                new Probe("404 NOT_FOUND_PAYMENT_SESSION", "200 DONE", QuirksTest::lateLanding);
            case RAPID_CANCELS_RUN ->
                new Probe("403 FORBIDDEN_CONSECUTIVE_REQUEST", "200 PARTIAL_CANCELED", QuirksTest::rapidCancels);
            case WHOLE_BALANCE_NEEDS_TAX_FREE_AMOUNT ->
                new Probe("200 CANCELED", "403 NOT_CANCELABLE_AMOUNT", QuirksTest::wholeBalance);
            case PENDING_CANCEL_LOWERS_BALANCE ->
                new Probe("200 DONE 11000", "200 CANCELED 0", QuirksTest::pendingCancel);
            case REFUND_STATUS_LAGS ->
                new Probe("PENDING", "NONE", shop -> BankRefundsTest.statusOf(shop, BankRefundsTest.refunded(shop)));
            case BOUNCED_REFUND_RESTORES_BALANCE ->
                new Probe(
                        "200 CANCELED",
                        "200 DONE",
                        shop -> gist(shop.lookUp(shop.toss
                                .endBankRefund(BankRefundsTest.refunded(shop), false)
                                .paymentKey())));
            case BANKS_ANSWER_IS_ANNOUNCED -> new Probe("0", "1", BankRefundsTest::webhooksOnArrival);
            case LAPSED_ACCOUNT_EXPIRES ->
                new Probe("200 WAITING_FOR_DEPOSIT", "200 EXPIRED", shop -> gist(shop.lookUp(lapsed(shop))));
            case LAPSED_ACCOUNT_CANNOT_BE_CLOSED ->
                new Probe("200 CANCELED", "403 NOT_CANCELABLE_PAYMENT", shop -> gist(shop.cancel(lapsed(shop), "")));
            case ACCOUNT_NEVER_SHOWS_EXPIRED ->
                new Probe(
                        "true", "false", shop -> json(shop.lookUp(lapsed(shop))).at("/virtualAccount/expired"));
            case LOOKUP_HIDES_SECRET ->
                new Probe(
                        "true", "false", shop -> json(shop.lookUp(lapsed(shop))).hasNonNull("secret"));
            case REVERSAL_KEEPS_APPROVED_AT ->
                new Probe(
                        "false",
                        "true",
                        shop -> json(shop.lookUp(reversed(shop))).hasNonNull("approvedAt"));
            case REVERSALS_ARE_NOT_LISTED ->
                new Probe("[0, 11000, 11000]", "[0, 11000]", shop -> {
                    reversed(shop);
                    return json(shop.get(LIST + "2026-03-02")).findValuesAsText("amount");
                });
            case REVERSED_DEPOSITS_ARE_SETTLED ->
                new Probe("[]", "[11000, -11000]", shop -> {
                    reversed(shop);
                    return settledNextDay(shop, 1).findValuesAsText("amount");
                });
            case DEPOSIT_SETTLES_UNDER_ISSUE_KEY ->
                new Probe("false", "true", shop -> {
                    String issueKey = shop.toss
                            .deposit(shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT))
                            .approvalKey();
                    return settledNextDay(shop, 1)
                            .at("/0/transactionKey")
                            .asText()
                            .equals(issueKey);
                });
            case RATE_LIMIT_BODY_IS_HTML ->
                new Probe("429 TOO_MANY_REQUESTS", "429 text/html", QuirksTest::rateLimited);
            case TRANSACTIONS_NEWEST_FIRST -> new Probe("[11000, 100]", "[100, 11000]", shop -> listed(shop, "amount"));
            case TRANSACTIONS_NEGATE_CANCELS ->
                new Probe("[11000, 100]", "[11000, -100]", shop -> listed(shop, "amount"));
            case TRANSACTIONS_SHOW_CURRENT_STATUS ->
                new Probe(
                        "[DONE, PARTIAL_CANCELED]",
                        "[PARTIAL_CANCELED, PARTIAL_CANCELED]",
                        shop -> listed(shop, "status"));
            case TRANSACTIONS_SPAN_31_DAYS_AT_MOST ->
                new Probe("200", "400", shop -> ((Reply) shop.get(LIST + "2026-04-02")).status());
            case DECIMAL_AMOUNTS ->
                new Probe(
                        "11000",
                        "11000.0",
                        shop -> json(shop.lookUp(shop.paid())).get("totalAmount"));
            case TAX_FREE_AMOUNT_STAYS -> new Probe("300", "400", QuirksTest::taxFreeAfterACancel);
            case TRANSACTIONS_REFUSE_A_PAGE_PAST_THE_END -> new Probe("200", "400", QuirksTest::pagePastTheEnd);
            case PHONE_CANCELS_ONLY_WHOLE ->
                new Probe(
                        "200 PARTIAL_CANCELED",
                        "403 NOT_ALLOWED_PARTIAL_REFUND",
                        shop -> partOf(shop, Card.MOBILE_PHONE, 0));
            case ESCROW_SHOWS_PARTIAL_CANCELABLE ->
                new Probe(
                        "false",
                        "true",
                        shop -> json(shop.lookUp(shop.confirmed("order-1", Card.ESCROW_TRANSFER)))
                                .get("isPartialCancelable"));
            case CANCELS_END_AFTER_A_YEAR ->
                new Probe(
                        "200 PARTIAL_CANCELED", "403 EXCEED_MAX_REFUND_DUE", shop -> partOf(shop, Card.EASY_PAY, 365));
            case LATE_CANCEL_IS_SERVER_ERROR ->
                new Probe(
                        "403 EXCEED_MAX_REFUND_DUE",
                        "500 FAILED_METHOD_HANDLING_CANCEL",
                        shop -> partOf(shop, Card.TRANSFER, 180));
            case SETTLEMENTS_NEWEST_FIRST ->
                new Probe(
                        "11000",
                        "-100",
                        shop -> settled(shop, 1).at("/0/amount").asLong());
            case SETTLEMENT_FEES_ARE_TEXT ->
                new Probe(
                        "false",
                        "true",
                        shop -> settled(shop, 1).at("/0/fees/0/fee").isTextual());
            case SETTLEMENTS_REFUSE_A_PAGE_PAST_THE_END ->
                new Probe(
                        "",
                        "INVALID_REQUEST",
                        shop -> settled(shop, 2).path("code").asText());
            case RECEIPT_ORDER_ID_IS_SPENT ->
                new Probe("", "DUPLICATED_CASH_RECEIPT", shop -> {
                    shop.issueReceipt();
                    return shop.issueReceipt().path("code").asText();
                });
            case RECEIPT_CANCEL_KEEPS_THE_KEY ->
                new Probe("false", "true", shop -> {
                    JsonNode issued = shop.issueReceipt();
                    return shop.cancelReceipt(issued, "{}").get("receiptKey").equals(issued.get("receiptKey"));
                });
            case RECEIPT_CANCELS_ARE_LISTED_WITH_THE_ISSUE ->
                new Probe("[CONFIRM]", "[CONFIRM, CANCEL]", shop -> {
                    JsonNode issued = shop.issueReceipt();
                    shop.pass(Duration.ofDays(1));
                    shop.cancelReceipt(issued, "{}");
                    return shop.receipts("").findValuesAsText("transactionType");
                });
            case RECEIPTS_ARE_LISTED_LATE ->
                new Probe("[IN_PROGRESS]", "[]", shop -> receiptAfter(shop, Duration.ofSeconds(4)));
            case RECEIPT_RESULTS_TAKE_TWO_DAYS ->
                new Probe("[COMPLETED]", "[IN_PROGRESS]", shop -> receiptAfter(shop, Duration.ofDays(1)));
            case REFUNDS_KEEP_THE_FEE ->
                new Probe(
                        "-97",
                        "-100",
                        shop -> settled(shop, 1).at("/1/payOutAmount").asLong());
        };
    }

    private static JsonNode settled(Shop shop, int page) {
        shop.cancel(shop.paid(), "'cancelAmount':100");
        return settledNextDay(shop, page);
    }

    private static JsonNode settledNextDay(Shop shop, int page) {
        shop.pass(Duration.ofDays(1));
        return json(shop.get("/v1/settlements?startDate=2026-03-01&endDate=2026-03-01&page=" + page));
    }

    private static String partOf(Shop shop, Card card, int daysLater) {
        String key = shop.confirmed("order-1", card);
        shop.pass(Duration.ofDays(daysLater));
        return gist(shop.cancel(key, "'cancelAmount':100"));
    }

    private static long taxFreeAfterACancel(Shop shop) {
        String key = shop.toss.authenticate("order-1", "rice", 1000, 400, Card.GOOD);
        shop.confirm(key);
        return json(shop.cancel(key, "'cancelAmount':100,'taxFreeAmount':100"))
                .get("taxFreeAmount")
                .asLong();
    }

    private static int pagePastTheEnd(Shop shop) {
        String last = shop.payment(shop.paid()).charge().transactionKey();
        return ((Reply) shop.get(LIST + "2026-03-02&startingAfter=" + last)).status();
    }

    private static String unconfirmed(Shop shop, int minutes, boolean byOrder) {
        String key = shop.authenticate("order-1", Card.GOOD);
        shop.pass(Duration.ofMinutes(minutes));
        return gist(shop.lookUp(byOrder ? "orders/order-1" : key));
    }

    private static String declined(Shop shop) {
        return shop.confirmed("order-1", Card.declinedOnce("REJECT_CARD_COMPANY"));
    }

    private static String declinedByOrderId(Shop shop) {
        declined(shop);
        return gist(shop.lookUp("orders/order-1"));
    }

    private static String reusedOrderId(Shop shop) {
        declined(shop);
        return gist(shop.confirm(shop.authenticate("order-1", Card.GOOD)));
    }

    private static long refundRepeatedAfter500(Shop shop) {
        String key = shop.paid();
        shop.toss.script(TossFault.after(Operation.CANCEL, Symptom.error(500, "FAILED_REFUND_PROCESS")));
        shop.cancelAtOnce(key, "'cancelAmount':100", "k");
        shop.pass(Duration.ofSeconds(1));
        shop.cancelAtOnce(key, "'cancelAmount':100", "k");
        return shop.payment(key).refunded();
    }

    private static List<String> mismatches(Shop shop) {
        String key = shop.authenticate("order-1", Card.GOOD);
        return Stream.of("'orderId':'order-1','amount':10999", "'orderId':'order-2','amount':11000")
                .map(fields -> Shop.post("/v1/payments/confirm", "{'paymentKey':'" + key + "'," + fields + "}", null))
                .map(request -> gist(shop.toss.handle(request)))
                .distinct()
                .toList();
    }

    private static String overlap(Shop shop) {
        String key = shop.authenticate("order-1", Card.GOOD);
        shop.toss.begin(shop.confirmRequest(key, "first"));
        return gist(shop.confirm(key, "second"));
    }

    private static String lateLanding(Shop shop) {
        Call call = shop.toss.begin(shop.confirmRequest(shop.authenticate("order-1", Card.GOOD), "k"));
        shop.pass(Duration.ofMinutes(11));
        return gist(call.finish());
    }

    private static String rapidCancels(Shop shop) {
        String key = shop.paid();
        shop.cancel(key, "'cancelAmount':100");
        shop.pass(Duration.ofMillis(999));
        return gist(shop.cancelAtOnce(key, "'cancelAmount':100", null));
    }

    private static String wholeBalance(Shop shop) {
        String key = shop.toss.authenticate("order-1", "rice", 1000, 400, Card.GOOD);
        shop.confirm(key);
        return gist(shop.cancel(key, "'cancelAmount':1000"));
    }

    private static String pendingCancel(Shop shop) {
        Outcome pending = shop.cancel(shop.confirmed("order-1", Card.FOREIGN_WALLET), "");
        return gist(pending) + " " + json(pending).get("balanceAmount");
    }

    private static String reversed(Shop shop) {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        shop.toss.deposit(key);
        assertThat(shop.toss.reverseDeposit(key).charged()).isZero();
        return key;
    }

    private static String lapsed(Shop shop) {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        shop.pass(Duration.ofDays(7));
        assertThatThrownBy(() -> shop.toss.deposit(key)).isInstanceOf(Refusal.class);
        return key;
    }

    private static String rateLimited(Shop shop) {
        shop.toss.script(TossFault.before(Operation.TRANSACTIONS, Symptom.RATE_LIMITED));
        return gist(shop.get(LIST + "2026-03-02"));
    }

    private static List<String> listed(Shop shop, String field) {
        shop.cancel(shop.paid(), "'cancelAmount':100");
        return json(shop.get(LIST + "2026-03-02")).findValuesAsText(field);
    }

    private static List<String> receiptAfter(Shop shop, Duration wait) {
        shop.issueReceipt();
        shop.pass(wait);
        return shop.receipts("").findValuesAsText("issueStatus");
    }
}
