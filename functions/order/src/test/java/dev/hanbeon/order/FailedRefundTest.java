package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderRefundWithdrawn;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.PaymentRefunded.Status;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of a partial refund that Toss refuses. */
class FailedRefundTest {
    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;
    private final String id = shop.orderIn(Order.Status.PAID);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # results as they arrive    | status    | refunded | refundable
            FAILED                      | FAILED    | 0        | 7000
            WITHDRAWN                   | WITHDRAWN | 0        | 10000
            FAILED WITHDRAWN            | WITHDRAWN | 0        | 10000
            WITHDRAWN FAILED WITHDRAWN  | WITHDRAWN | 0        | 10000
            FAILED WITHDRAWN SUCCEEDED  | SUCCEEDED | 3000     | 7000
            WITHDRAWN SUCCEEDED FAILED  | SUCCEEDED | 3000     | 7000
            SUCCEEDED WITHDRAWN FAILED  | SUCCEEDED | 3000     | 7000
            """)
    void aSuccessBeatsAWithdrawalWhichBeatsAFailure(String results, String status, long refunded, long refundable) {
        String refundId = accept("'amount':3000");

        for (String result : results.split(" ", -1)) {
            // Each comes twice, and a withdrawal is answered each time.
            for (int delivery = 0; delivery < 2; delivery++) {
                harness.takeEvents();
                harness.deliver(result(refundId, Status.valueOf(result), "REFUSED"));
                assertThat(harness.takeEvents().contains(new OrderRefundWithdrawn(id, refundId)))
                        .isEqualTo(result.equals("WITHDRAWN"));
            }
        }

        Reply order = shop.seenByOperator(id);
        assertThat(shop.operator.get("/admin/orders/" + id + "/refunds").text("items/0/status"))
                .isEqualTo(status);
        assertThat(order.number("refundedAmount")).isEqualTo(refunded);
        assertThat(order.number("refundableAmount")).isEqualTo(refundable);
        assertThat(order.text("refundStatus")).isEqualTo(status.equals("FAILED") ? "IN_PROGRESS" : "");
        assertThat(harness.rows()).allMatch(row -> row.due() == null);
    }

    @Test
    void aWithdrawalFreesTheMoneyAndLeavesTheUnitsReturned() {
        String refundId = accept("'restock':false,'items':[{'line':0,'quantity':1}]");
        harness.deliver(result(refundId, Status.WITHDRAWN, "REFUSED"));

        assertThat(shop.seenByBuyer(id).number("items/0/returnedQuantity")).isEqualTo(1);
        shop.act(id, "prepare", "").expect(ErrorCode.NOTHING_TO_SHIP);
        accept("'amount':" + PRICE);
    }

    @Test
    void anOrderWhoseWholeChargeIsOwedShipsOnlyOnceThatIsWithdrawn() {
        shop.act(id, "prepare", "").expect(200);
        String refundId = accept("'amount':" + PRICE);
        harness.deliver(result(refundId, Status.FAILED, "REFUSED"));
        shop.act(id, "ship", "").expect(ErrorCode.NOTHING_TO_SHIP);

        harness.deliver(result(refundId, Status.WITHDRAWN, "REFUSED"));

        shop.act(id, "ship", "").expect(200);
    }

    @Test
    void theHistoryKeepsEachCauseOfFailureAfterTheSuccess() {
        String refundId = accept("'amount':3000");
        List.of("REFUSED", "REFUSED", "NO_FUNDS", "REFUSED")
                .forEach(code -> harness.deliver(result(refundId, Status.FAILED, code)));
        harness.deliver(result(refundId, Status.SUCCEEDED, ""));

        Reply order = shop.seenByOperator(id);
        assertThat(order.json().path("history").findValuesAsText("step"))
                .endsWith("REFUND_REQUESTED", "REFUND_FAILED", "REFUND_FAILED", "REFUNDED");
        assertThat(order.json().path("history").findValuesAsText("failureCode")).containsExactly("REFUSED", "NO_FUNDS");
        assertThat(shop.buyer.get("/v1/orders").number("items/0/refundedAmount"))
                .isEqualTo(3_000);
    }

    @Test
    void aCancellationAfterAFailureLeavesNothingOwed() {
        String refundId = accept("'amount':3000");
        harness.deliver(result(refundId, Status.FAILED, "REFUSED"));
        shop.cancel(id).expect(200);
        harness.deliver(Shop.refunded(id), Shop.refunded(id, refundId, RefundOrigin.OPERATOR, 0, 0));

        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("DONE");
        assertThat(shop.seenByBuyer(id).number("refundedAmount")).isEqualTo(PRICE);
        assertThat(shop.compensation(id)).isEqualTo("RESOLVED");
        assertThat(shop.operator.get("/admin/orders/" + id + "/refunds").json().findValuesAsText("status"))
                .containsExactly("SUCCEEDED", "SUCCEEDED");
    }

    private String accept(String fields) {
        return shop.refund(id, fields).expect(202).text("refundId");
    }

    private PaymentRefunded result(String refundId, Status status, String failureCode) {
        boolean paid = status == Status.SUCCEEDED;
        return new PaymentRefunded(
                id,
                refundId,
                RefundOrigin.OPERATOR,
                status,
                paid ? null : failureCode,
                3_000,
                0,
                paid ? 7_000 : PRICE,
                null);
    }
}
