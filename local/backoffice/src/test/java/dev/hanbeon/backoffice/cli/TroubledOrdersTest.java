package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code explain} and {@code audit} say of orders that went wrong at Toss. */
class TroubledOrdersTest extends DeskTest {
    private static final Duration A_WHILE = Duration.ofMinutes(5);
    private static final String REFUSAL = "NOT_CANCELABLE_PAYMENT";

    private final String orderId = shop.order(2, false);

    @Test
    void aWithdrawnRefundOwesNothingAndStaysInTheStory() {
        String refund = failedPartialRefund();
        assertThat(desk.text("explain " + orderId)).contains("owes 5,000원", "refunds withdraw");

        desk.text("refunds withdraw " + refund + " --reason mistake --yes");
        assertThat(differences()).isEmpty();
        stack.advance(A_WHILE);

        assertThat(shop.look(orderId).number("refundableAmount")).isEqualTo(24_000);
        assertThat(desk.text("explain " + orderId)).containsSubsequence(REFUSAL, "was withdrawn");
        assertThat(waits()).containsExactly("the shop to prepare it");
        assertThat(differences()).isEmpty();
        assertKoreanHasNoBareCode();
    }

    @Test
    void aRefundPaidByTransferKeepsItsFailuresAndItsEvidenceInOrder() {
        String refund = failedPartialRefund();
        desk.text("refunds retry " + refund + " --reason again --yes");
        stack.advance(A_WHILE);
        desk.text("refunds paid-another-way " + refund + " --amount 5,000" + evidence());
        stack.advance(A_WHILE);

        assertThat(desk.json("explain " + orderId).path("timeline").valueStream())
                .filteredOn(step -> step.path("service").asText().equals("payment"))
                .map(step -> step.path("what").asText())
                .asString()
                .containsSubsequence(
                        "Charged", "was asked for", REFUSAL, "Retry refund", REFUSAL, "evidence: transfer-77");
        assertThat(differences()).isEmpty();
        assertKoreanHasNoBareCode();
    }

    @Test
    void aCancellationAfterAFailedPartialRefundLeavesNothingOwed() {
        failedPartialRefund();
        stack.toss().allowCancels(shop.payment(orderId).text("approval/paymentKey"));

        shop.cancel(orderId).expect(200);
        stack.advance(A_WHILE);

        assertThat(shop.refundsAtToss()).containsExactly(24_000L);
        assertThat(waits()).isEmpty();
        assertThat(shop.operator
                        .get("/admin/orders/" + orderId + "/refunds")
                        .json()
                        .findValuesAsText("status"))
                .containsOnly("SUCCEEDED");
        assertThat(differences()).isEmpty();
    }

    @Test
    void aChargeThatTossContradictsHoldsTheOrderUntilItIsDismissed() {
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.GOOD);
        stack.toss()
                .script(TossFault.before(Operation.CONFIRM, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.confirm(attempt).expect(409);
        stack.advance(Duration.ofMinutes(20));
        desk.text("approvals close " + attempt.tossOrderId()
                + " --outcome succeeded --transaction-key T1 --transaction-amount 24,000 --transaction-at "
                + stack.clock().instant() + evidence());
        stack.toss().clearFaults();
        stack.advance(A_WHILE);

        assertThat(desk.run("orders prepare " + orderId).expect(1).err()).contains("CHARGE_DISPUTED");
        assertThat(waits()).containsExactly("an operator, since Toss does not show 24,000원 of the charge");
        assertThat(differences()).containsExactly("charge-at-toss");

        desk.text("rechecks dismiss " + attempt.tossOrderId() + evidence());
        stack.advance(A_WHILE);

        desk.text("orders prepare " + orderId);
        assertThat(desk.text("explain " + orderId)).containsSubsequence("does not show 24,000원", "no longer disputed");
        assertThat(differences()).isEmpty();
        assertKoreanHasNoBareCode();
    }

    @Test
    void dollarsAreToldAsDollarsAndAreADifferenceUntilTheyHaveGoneBack() {
        Shop.Authenticated attempt = tampered("USD", 2_400_000, 0);
        stack.toss().refuseCancels(attempt.paymentKey(), REFUSAL);
        shop.confirm(attempt);
        stack.advance(A_WHILE);

        assertThat(desk.text("explain " + orderId)).contains("Charged 24000 USD", "owes 24000 USD");
        assertThat(desk.run("audit").expect(3).out()).contains("orphan-refunded", "24000 USD");

        stack.toss().allowCancels(attempt.paymentKey());
        desk.text("refunds retry " + orderId + " orphan-1 --reason again --yes");
        stack.advance(A_WHILE);

        assertThat(desk.text("explain " + orderId)).contains("Refunded 24000 USD");
        assertThat(differences()).isEmpty();
        assertKoreanHasNoBareCode();
    }

    @Test
    void aForeignChargeThatWasClosedAsWonLeavesTheBooksInOrderOnceItsOrderIsCancelled() {
        Shop.Authenticated attempt = tampered("USD", 2_400_000, 0);
        stack.toss()
                .script(TossFault.after(Operation.CONFIRM, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.confirm(attempt).expect(409);
        stack.advance(Duration.ofMinutes(20));
        desk.text("approvals close " + attempt.tossOrderId() + " --outcome succeeded --transaction-key T1"
                + " --transaction-amount 24,000 --transaction-at now" + evidence());
        stack.toss().clearFaults();
        stack.advance(A_WHILE);
        shop.cancel(orderId).expect(200);
        stack.advance(A_WHILE);

        desk.text("refunds paid-another-way " + orderId + " full --amount 0" + evidence());
        stack.advance(A_WHILE);
        desk.text("rechecks dismiss " + attempt.tossOrderId() + evidence());
        stack.advance(A_WHILE);

        assertThat(differences()).isEmpty();
    }

    @Test
    void aForeignChargeAndItsRefundThatWereBothClosedAsWonLeaveTheBooksInOrderOnceTossAnswers() {
        Shop.Authenticated attempt = tampered("USD", 2_400_000, 0);
        stack.toss()
                .script(TossFault.after(Operation.CONFIRM, Symptom.html(502)).always());
        stack.toss().script(TossFault.after(Operation.CANCEL, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.confirm(attempt).expect(409);
        stack.advance(Duration.ofMinutes(20));
        String asWon = " --outcome succeeded --transaction-amount 24,000 --transaction-at now --transaction-key ";
        desk.text("approvals close " + attempt.tossOrderId() + asWon + "T1" + evidence());
        stack.advance(A_WHILE);
        shop.cancel(orderId).expect(200);
        stack.advance(Duration.ofMinutes(20));
        desk.text("refunds close " + orderId + " full" + asWon + "T2" + evidence());

        stack.toss().clearFaults();
        stack.advance(Duration.ofHours(1));
        desk.text("rechecks dismiss " + attempt.tossOrderId() + evidence());
        stack.advance(A_WHILE);

        assertThat(differences()).isEmpty();
    }

    @Test
    void anotherTaxFreeAmountIsToldAndItsUnitsStillComeBack() {
        shop.confirm(tampered("KRW", 24_000, 20_000)).expect(200);
        stack.settle();
        for (int unit = 0; unit < 2; unit++) {
            desk.text("orders refund " + orderId + " --item 0=1 --restock --reason returned --yes");
            stack.advance(A_WHILE);
        }

        assertThat(shop.look(orderId).number("refundedAmount")).isEqualTo(24_000);
        assertThat(desk.text("explain " + orderId)).contains("Toss has 20,000원 of it as tax-free, and the order 0원");
        assertThat(desk.text("audit")).contains("another tax-free amount", orderId, "No differences.");
    }

    private Shop.Authenticated tampered(String currency, long amount, long taxFreeAmount) {
        Reply attempt = shop.openAttempt(orderId).expect(201);
        String tossOrderId = attempt.text("tossOrderId");
        String paymentKey = stack.toss().authenticate(tossOrderId, "차", currency, amount, taxFreeAmount, Card.GOOD);
        return new Shop.Authenticated(tossOrderId, paymentKey, attempt.number("amount"));
    }

    /** Returns the order's and the refund's ids, as the commands take them. */
    private String failedPartialRefund() {
        stack.toss().refuseCancels(shop.pay(orderId).paymentKey(), REFUSAL);
        JsonNode refund = desk.json("orders refund " + orderId + " --amount 5,000 --reason late --yes");
        stack.advance(A_WHILE);
        return orderId + " " + refund.path("refundId").asText();
    }

    private String evidence() {
        return " --evidence transfer-77 --observed-at " + stack.clock().instant() + " --reason why --yes";
    }

    private List<String> waits() {
        return desk.json("explain " + orderId).findValuesAsText("waitsFor");
    }

    private List<String> differences() {
        return desk.run("audit --json").json().required("differences").findValuesAsText("rule");
    }

    /** Only Toss's own codes and the currency's may stand as they are. */
    private void assertKoreanHasNoBareCode() {
        OrderFacts facts = OrderFacts.read(HanbeonClient.local(desk.url()), orderId);
        Explanation story = Explanation.of(facts, List.of(), Stream.of(), new Phrases(Locale.KOREAN, won -> won + "원"));
        assertThat(story.timeline())
                .isNotEmpty()
                .allSatisfy(
                        step -> assertThat(step.what().replaceAll(REFUSAL + "|CURRENCY_NOT_KRW|USD|" + shop.sku, ""))
                                .doesNotContainPattern("[A-Z]{4}|^[A-Z][a-z]+ "));
    }
}
