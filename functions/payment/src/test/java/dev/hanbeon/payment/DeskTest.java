package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The pause switch, what a buyer reads, search, lookups and a day's money. */
class DeskTest extends Scenarios {
    @Test
    void aPauseStopsNewAttemptsWhileConfirmsAndRefundsGoOn() {
        Attempt opened = shop.authenticate(Card.GOOD);
        pause(true);
        assertThat(shop.open().expect(ErrorCode.PAYMENTS_PAUSED).headers()).containsKey("Retry-After");
        shop.operator.post("/admin/payments/order-one/attempts", "").expect(ErrorCode.PAYMENTS_PAUSED);
        assertThat(shop.gauge("payments-paused")).isEqualTo(1);

        shop.confirm(opened).expect(200);
        shop.open().expect(ErrorCode.ALREADY_PAID);
        shop.refund();
        shop.assertBooks(1, 1, 10_000);
    }

    @Test
    void eachChangeOfTheSwitchIsAuditedOnce() {
        shop.payable();
        assertThat(shop.operator.get("/admin/payments/pause").text("paused")).isEqualTo("false");
        assertThat(shop.operator
                        .put("/admin/payments/pause", shop.signed())
                        .expect(400)
                        .text("field"))
                .isEqualTo("paused");
        shop.harness.store().loseNextReply();
        pause(true);
        pause(true);
        Reply resumed = pause(false);

        assertThat(resumed.json().get("history").findValuesAsText("action")).containsExactly("RESUME", "PAUSE");
        assertThat(resumed.text("history/1/by/principal")).isEqualTo(ServiceHarness.OPERATOR);
        assertThat(resumed.text("history/1/by/actor")).isEqualTo("당직자");
        assertThat(shop.gauge("payments-paused")).isZero();
        shop.open().expect(201);
    }

    @Test
    void everyAttemptIsFoundByItsPaymentKeyAndItsTossOrderId() {
        Attempt declined = shop.authenticate(Card.declined("REJECT_CARD_COMPANY"));
        shop.confirm(declined).expect(402);
        String abandoned = shop.open().text("tossOrderId");
        Attempt paid = shop.pay();

        for (Attempt attempt : List.of(declined, paid)) {
            Reply found = search("paymentKey=" + attempt.paymentKey());
            assertThat(found.json())
                    .isEqualTo(search("tossOrderId=" + attempt.tossOrderId()).json());
            assertThat(found.json().get("items")).hasSize(1);
            assertThat(found.text("items/0/orderId")).isEqualTo(Shop.ORDER);
            assertThat(found.text("items/0/approval/status")).isEqualTo(attempt.equals(paid) ? "SUCCEEDED" : "FAILED");
        }
        assertThat(search("tossOrderId=" + abandoned).text("items/0/orderId")).isEqualTo(Shop.ORDER);
        for (String unknown : List.of("paymentKey=none", "tossOrderId=order-one_4", "tossOrderId=plain")) {
            assertThat(search(unknown).json().get("items")).isEmpty();
        }
        shop.operator.get("/admin/payments").expect(400);
        shop.operator.get("/admin/payments?paymentKey=a&tossOrderId=b").expect(400);
    }

    @Test
    void moneyIsListedByKoreanDayOldestFirst() {
        shop.skip(15 * 3600 - 20);
        Attempt attempt = shop.pay();
        shop.skip(19);
        shop.requestPart("part", 3_000, 0);
        shop.dispatch();
        shop.skip(1);
        shop.refund();

        Reply first = shop.operator.get("/admin/money?date=2027-03-01&limit=1").expect(200);
        Reply second = shop.operator.get("/admin/money?date=2027-03-01&cursor=" + first.text("next"));
        assertThat(first.text("items/0/kind")).isEqualTo("CHARGE");
        assertThat(first.text("items/0/tossOrderId")).isEqualTo(attempt.tossOrderId());
        assertThat(second.json().findValuesAsText("amount")).containsExactly("3000");
        assertThat(shop.operator.get("/admin/money?date=2027-03-02").json().findValuesAsText("amount"))
                .containsExactly("7000");
        for (String query : List.of("", "?date=2027-02-30", "?date=today")) {
            assertThat(shop.operator.get("/admin/money" + query).expect(400).text("field"))
                    .isEqualTo("date");
        }
    }

    @Test
    void aChargeAndEachOfItsRefundsAreFoundByTheirTransactionKeys() {
        Attempt attempt = shop.pay();
        shop.refund();
        for (String key : List.of(shop.chargeKey(attempt), shop.cancelKey(attempt, 0))) {
            assertThat(search("transactionKey=" + key).json())
                    .isEqualTo(search("tossOrderId=" + attempt.tossOrderId()).json());
        }
        assertThat(search("transactionKey=none").json().get("items")).isEmpty();
        shop.operator.get("/admin/payments?transactionKey=a&paymentKey=b").expect(400);
    }

    @Test
    void aBuyerReadsTheLastDeclineAndThePauseForAsLongAsTheyHold() {
        Attempt declined = shop.authenticate(Card.declined("INVALID_STOPPED_CARD"));
        shop.crashAfterNextCall(() -> shop.confirm(declined));
        shop.pass(3);
        pause(true);
        Reply payment = shop.buyer.get("/v1/payments/" + Shop.ORDER).expect(200);
        assertThat(payment.text("lastFailure/providerCode")).isEqualTo("INVALID_STOPPED_CARD");
        assertThat(payment.text("lastFailure/tossOrderId")).isEqualTo(declined.tossOrderId());
        assertThat(payment.text("paused")).isEqualTo("true");

        pause(false);
        assertThat(shop.buyer.get("/v1/payments/" + Shop.ORDER).text("paused")).isEqualTo("false");
        shop.pay();
        assertThat(shop.buyer.get("/v1/payments/" + Shop.ORDER).json().has("lastFailure"))
                .isFalse();
    }

    @Test
    void aLookupSaysWhetherTossWasAskedAndWhetherItAnswered() {
        Attempt attempt = shop.authenticate(Card.GOOD);
        shop.crashAfterNextCall(() -> shop.confirm(attempt));
        assertThat(lookUp(attempt)).isEqualTo("CLAIMED NOT_ASKED ");
        shop.skip(80);
        shop.blindLookups();
        assertThat(lookUp(attempt)).isEqualTo("UNRESOLVED NO_ANSWER HTTP_503");
        shop.toss.clearFaults();
        assertThat(lookUp(attempt)).isEqualTo("SUCCEEDED ANSWERED DONE");
        shop.blindLookups();
        assertThat(lookUp(attempt)).isEqualTo("SUCCEEDED NO_ANSWER HTTP_503");
    }

    @Test
    void openApprovalsArePagedOldestFirstWhetherOrNotTheirFirstWorkerStillHoldsThem() {
        List<String> orders = List.of("order-a", "order-b", "order-c", "order-d", "order-e");
        for (String order : orders) {
            shop.skip(1);
            Payment claimed = Payment.payable(
                            new OrderPayable(order, Shop.BUYER, "Tea", 700, 0, shop.now(), shop.now()), "c")
                    .approving(1, "key", "token", shop.now(), Settings.DEFAULTS);
            shop.harness.seed(
                    orders.indexOf(order) % 2 == 0
                            ? claimed
                            : claimed.approvalUnresolved("NO_REPLY", shop.now(), Settings.DEFAULTS));
        }
        List<String> listed = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = shop.operator
                    .get("/admin/approvals?limit=2" + cursor)
                    .expect(200)
                    .json();
            listed.addAll(page.findValuesAsText("orderId"));
            cursor = page.has("next") ? "&cursor=" + page.get("next").asText() : "";
        } while (!cursor.isEmpty());
        assertThat(listed).isEqualTo(orders);
        assertThat(shop.operator.get("/admin/approvals?status=CLAIMED").json().findValuesAsText("orderId"))
                .containsExactly("order-a", "order-c", "order-e");
    }

    private String lookUp(Attempt attempt) {
        JsonNode reply =
                shop.onApproval(attempt, "lookup", shop.signed()).expect(200).json();
        return reply.get("status").asText() + " " + reply.get("lookup").asText() + " "
                + reply.path("tossAnswer").asText();
    }

    private Reply search(String query) {
        return shop.operator.get("/admin/payments?" + query).expect(200);
    }

    private Reply pause(boolean paused) {
        return shop.operator
                .put(
                        "/admin/payments/pause",
                        "{\"paused\":" + paused + "," + shop.signed().substring(1))
                .expect(200);
    }
}
