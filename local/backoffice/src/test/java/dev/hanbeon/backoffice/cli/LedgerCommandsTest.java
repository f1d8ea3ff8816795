package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.testkit.InterceptedStore;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerCommandsTest extends DeskTest {
    private String evidence() {
        return " --evidence seen --observed-at " + stack.clock().instant() + " --reason why --yes";
    }

    private LocalDate today() {
        return LocalDate.ofInstant(stack.clock().instant(), ZoneOffset.ofHours(9));
    }

    @Test
    void aFailedRefundIsRetried() {
        String orderId = orderWithFailedRefund();
        assertThat(desk.text("refunds list --status failed")).contains(orderId, "NOT_CANCELABLE_PAYMENT");
        assertThat(desk.text("compensations list")).contains(orderId, "REFUND_FAILED");
        assertThat(desk.text("detections list")).contains("None.");
        stack.toss()
                .allowCancels(desk.json("refunds show " + orderId + " full")
                        .path("paymentKey")
                        .asText());

        desk.run("refunds retry " + orderId + " full --reason fixed").expect(5);
        desk.text("refunds retry " + orderId + " full --reason fixed --yes");
        stack.advance(Duration.ofMinutes(5));

        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
    }

    @Test
    void aRefundPaidAnotherWayIsSetApartInTheDay() {
        String orderId = orderWithFailedRefund();
        desk.paidOrder(2);

        desk.run("refunds paid-another-way " + orderId + " full --amount 12,000"
                        + evidence().replace(" --yes", ""))
                .expect(5);
        assertThat(desk.run("refunds paid-another-way " + orderId + " full --amount 21,000" + evidence())
                        .expect(1)
                        .err())
                .contains("owes 12000");
        desk.text("refunds paid-another-way " + orderId + " full --amount 12,000" + evidence());

        assertThat(desk.json("day " + today()).path("totals")).isEqualTo(Json.tree("""
                {"charges":2,"charged":36000,"refunds":1,"refunded":12000,"net":24000,"taxFreeCharged":0,"taxFreeRefunded":0,"paidAnotherWay":12000}"""));
        assertThat(desk.text("day " + today())).containsPattern("Net +24,000원");
        assertThat(desk.text("day " + today() + " --csv"))
                .startsWith("\uFEFFtime")
                .hasLineCount(5)
                .contains(",REFUND,0,12000,")
                .endsWith(",TOTAL,36000,12000,0,0,,,,,,\r\n");
    }

    @Test
    void aWithdrawnRefundFreesItsAmountAndKeepsItsStory() {
        String orderId = shop.order(3, false);
        String paymentKey = shop.pay(orderId).paymentKey();
        stack.toss().refuseCancels(paymentKey, "REFUND_REJECTED");
        String refund = orderId + " " + shop.takeOneBack(orderId, 10_000, true);
        stack.advance(Duration.ofMinutes(5));
        long refundable =
                desk.json("orders show " + orderId).path("refundableAmount").asLong();
        assertThat(desk.text("refunds list")).contains(orderId, "FAILED");
        assertThat(desk.text("refunds lookup " + refund + " --yes"))
                .contains("Toss shows no such refund", "withdraw it");

        desk.run("refunds withdraw " + refund + " --reason exchanged").expect(5);
        desk.text("refunds withdraw " + refund + " --reason exchanged --yes");
        stack.advance(Duration.ofMinutes(5));

        assertThat(desk.text("refunds show " + refund))
                .containsSubsequence("WITHDRAWN", "FAILED", "REFUND_REJECTED", "WITHDRAW_REFUND", "exchanged");
        assertThat(desk.json("refunds show " + refund).has("nextAt"))
                .as("Order has answered")
                .isFalse();
        assertThat(desk.json("orders show " + orderId).path("refundableAmount").asLong())
                .isEqualTo(refundable + 10_000);
        assertThat(desk.run("refunds retry " + refund + " --reason late --yes")
                        .expect(1)
                        .err())
                .contains("WITHDRAWN");
    }

    @Test
    void aFailedPartIsNoLongerOwedOnceTheOrderIsCancelled() {
        String orderId = shop.order(3, false);
        String paymentKey = shop.pay(orderId).paymentKey();
        stack.advance(Duration.ofMinutes(2));
        stack.toss().refuseCancels(paymentKey, "REFUND_REJECTED");
        shop.takeOneBack(orderId, 10_000, true);
        stack.advance(Duration.ofHours(2));
        stack.toss().allowCancels(paymentKey);

        desk.text("orders cancel " + orderId + " --reason why --yes");
        stack.advance(Duration.ofMinutes(1));

        assertThat(desk.text("refunds list")).contains("None.");
    }

    @Test
    void aFailedPartThatWasMadeInTheConsoleIsEndedWithNothingPaid() {
        String orderId = shop.order(3, false);
        String paymentKey = shop.pay(orderId).paymentKey();
        stack.toss().refuseCancels(paymentKey, "REFUND_REJECTED");
        String refundId = shop.takeOneBack(orderId, 10_000, true);
        stack.advance(Duration.ofMinutes(5));
        assertThat(desk.text("explain " + orderId)).contains("failed and now owes 10,000원");
        stack.toss().allowCancels(paymentKey);
        stack.toss().consoleCancel(paymentKey, 10_000);

        desk.text("refunds lookup " + orderId + " " + refundId + " --yes");
        desk.text("refunds paid-another-way " + orderId + " " + refundId + " --amount 0" + evidence());
        stack.advance(Duration.ofMinutes(5));

        assertThat(desk.text("explain " + orderId))
                .contains("in Toss's console")
                .doesNotContain("an operator");
        assertThat(shop.feed()).containsExactly("ORDER_REFUNDED", "ORDER_PAID");
        assertThat(shop.look(orderId).json().has("refundStatus")).isFalse();
        shop.cancel(orderId).expect(200);
        stack.advance(Duration.ofMinutes(5));
        assertThat(shop.refundsAtToss()).containsExactly(10_000L, 26_000L);
        desk.text("audit");
    }

    @Test
    void aPartialRefundIsListedUntilItIsAnswered() {
        stack.toss()
                .script(TossFault.before(Operation.CANCEL, Symptom.html(502)).always());
        String refundId = shop.takeOneBack(desk.paidOrder(2), 5_000, false);
        assertThat(desk.text("partial-refunds list")).contains(refundId, "5,000원", "REQUESTED");

        stack.toss().clearFaults();
        stack.advance(Duration.ofMinutes(10));
        assertThat(desk.text("partial-refunds list")).contains("None.");
    }

    @Test
    void todayAndYesterdayFollowTheLocalStacksClock() {
        desk.paidOrder(1);
        stack.clock().advance(Duration.ofDays(1));
        assertThat(desk.json("day today").path("items")).isEmpty();
        assertThat(desk.json("day yesterday").path("items")).hasSize(1);
        assertThat(desk.json("orders list --from yesterday --to yesterday").path("items"))
                .hasSize(1);
    }

    @Test
    void anApprovalInDoubtIsClosedOnlyOnceThatIsSafe() {
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.GOOD);
        stack.toss()
                .script(TossFault.before(Operation.CONFIRM, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.confirm(attempt).expect(409);
        String close = "approvals close " + attempt.tossOrderId() + " --outcome failed";

        assertThat(desk.text("approvals list")).contains(attempt.tossOrderId());
        assertThat(desk.text("approvals lookup " + attempt.tossOrderId())).contains("UNRESOLVED");
        assertThat(desk.text("explain " + orderId)).contains("Waits for Toss's answer about the charge until");
        assertThat(desk.run(close + evidence()).expect(6).err()).contains("safe from");
        desk.run(close.replace("failed", "succeeded") + evidence()).expect(2);
        stack.advance(Duration.ofMinutes(20));
        desk.run(close + evidence().replace(" --yes", "")).expect(5);

        assertThat(desk.json(close + evidence()).path("status").asText()).isEqualTo("FAILED");
        stack.advance(Duration.ofMinutes(20));
        assertThat(desk.text("rechecks list")).contains(attempt.tossOrderId());
    }

    @Test
    void aRefundClosedOnWrongEvidenceShowsInTheComparisonAndCanBeWrittenOff() {
        String orderId = desk.paidOrder(1);
        stack.toss()
                .script(TossFault.before(Operation.CANCEL, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.cancel(orderId).expect(200);
        stack.advance(Duration.ofMinutes(10));
        LocalDate day = today();
        assertThat(desk.text("refunds lookup " + orderId + " full --yes")).contains("UNRESOLVED");

        desk.text("refunds close " + orderId
                + " full --outcome succeeded --transaction-key T1 --transaction-amount 12,000 --transaction-at "
                + stack.clock().instant() + evidence());
        stack.toss().clearFaults();
        stack.clock().advance(Duration.ofHours(26));
        desk.text("comparisons run " + day);
        stack.advance(Duration.ofMinutes(40));

        JsonNode difference =
                desk.run("comparisons show " + day + " --json").expect(3).json().at("/items/0");
        assertThat(difference.path("kind").asText()).isEqualTo("MISSING_AT_TOSS");
        assertThat(desk.text("comparisons list")).contains("MISMATCHED");
        assertThat(desk.text("comparisons acknowledge " + day + " "
                        + difference.path("differenceId").asText() + " --reason known"))
                .contains("ACKNOWLEDGED");
        assertThat(desk.text(
                        "rechecks dismiss " + difference.path("tossOrderId").asText() + evidence()))
                .contains("DONE");
    }

    @Test
    void pausingRefusesAttemptsUntilResumed() {
        String orderId = shop.order(1, false);

        desk.text("payments pause --reason outage --actor 당직");
        shop.openAttempt(orderId).expect(503);
        assertThat(desk.text("payments status")).contains("are paused", "당직", "outage");
        desk.text("payments resume");

        shop.openAttempt(orderId).expect(201);
    }

    @Test
    void deadLettersAreDiscardedAndReplayedSinglyOrAllAtOnce() {
        stack.use(new Faults() {
            @Override
            public Ports ports(Lambda lambda, Ports ports) {
                InterceptedStore store = new InterceptedStore(ports.store());
                store.beforeNextCommit(() -> {
                    throw new PortFailure("The table is unreachable", null);
                });
                return lambda.name().equals("notification/on-order-paid") ? ports.withStore(store) : ports;
            }
        });
        List<String> orders = List.of(desk.paidOrder(1), desk.paidOrder(1), desk.paidOrder(1));
        stack.advance(Duration.ofHours(2));
        stack.use(Faults.NONE);
        String first = desk.json("dead-letters list --order " + orders.get(0))
                .at("/items/0/id")
                .asText();

        assertThat(desk.text("dead-letters show " + first)).contains("unreachable", "order.paid");
        assertThat(desk.text("explain " + orders.get(0))).contains("dead-letters show " + first);
        desk.run("dead-letters replay --reason fixed --yes").expect(2);
        desk.run("dead-letters replay --all --reason fixed").expect(5);
        assertThat(desk.run("dead-letters discard " + first + " unknown --reason junk --yes")
                        .expect(1)
                        .out())
                .contains("DISCARDED", "NOT_FOUND");
        desk.text("dead-letters replay --all --reason fixed --yes");
        stack.settle();

        assertThat(shop.feed()).hasSize(2);
    }
}
