package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderDeductionRequested;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.events.StockRestocked;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order: three teas at 10,000 won, two tax-free bags of rice at 5,000, and 3,000 for shipping. */
class PartialRefundTest {
    private static final String ONE_TEA = "'items':[{'line':0,'quantity':1}],'restock':true";

    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;
    private String id;

    @BeforeEach
    void pay() {
        id = shop.priced("""
                {'buyerId':'buyer','fees':[{'name':'배송','amount':3000}],'items':[
                  {'sku':'TEA','name':'녹차','quantity':3,'unitPrice':10000},
                  {'sku':'RICE','name':'쌀','quantity':2,'unitPrice':5000,'taxFree':true}]}""").expect(201).text("orderId");
        harness.deliver(new StockReserved(id));
        harness.deliver(new PaymentCompleted(id, 43_000));
        harness.takeEvents();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            3000  |                                                 | 0
            35000 |                                                 | 2000
            43000 |                                                 | 10000
            5000  | {'line':1,'quantity':1}                         | 5000
            8000  | {'line':1,'quantity':1}                         | 5000
            2000  | {'line':1,'quantity':1}                         | 2000
            10000 | {'line':0,'quantity':1}                         | 0
            12000 | {'line':0,'quantity':1},{'line':1,'quantity':1} | 4000
            """)
    void theTaxFreePartFollowsTheItemsAndFitsWhatIsLeft(long amount, String items, long taxFree) {
        String refundId =
                accept("'amount':" + amount + ",'restock':false,'items':[" + (items == null ? "" : items) + "]");

        assertThat(harness.takeEvents())
                .filteredOn(event -> !(event instanceof OrderDeductionRequested))
                .containsExactly(new OrderRefundRequested(id, refundId, amount, taxFree));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'amount':43001                                              | REFUND_EXCEEDS_BALANCE | amount
            'amount':9223372036854775807                                | REFUND_EXCEEDS_BALANCE | amount
            'amount':20000,'taxFreeAmount':10001                        | REFUND_EXCEEDS_BALANCE | taxFreeAmount
            'amount':33001,'taxFreeAmount':0                            | REFUND_EXCEEDS_BALANCE | taxFreeAmount
            'amount':1,'restock':true,'items':[{'line':1,'quantity':3}] | RETURN_EXCEEDS_LINE    | items[0].quantity
            'amount':1,'restock':true,'items':[{'line':2,'quantity':1}] | UNKNOWN_LINE           | items[0].line
            'amount':1,'restock':true,'items':[{'line':0,'quantity':0}] | INVALID_REQUEST        | items[0].quantity
            'amount':1,'items':[{'line':0,'quantity':1}]                | INVALID_REQUEST        | restock
            'amount':0                                                  | INVALID_REQUEST        | amount
            'amount':100,'taxFreeAmount':101                            | INVALID_REQUEST        | taxFreeAmount
            'amount':1,'restock':true,'items':[{'line':0,'quantity':2},{'line':0,'quantity':2}] | INVALID_REQUEST | items[1].line
            """)
    void aRefusalNamesItsFieldAndChangesNothing(String fields, ErrorCode code, String field) {
        List<Row> before = harness.rows();

        assertThat(shop.refund(id, fields).expect(code).text("field")).isEqualTo(field);
        assertThat(harness.rows()).isEqualTo(before);
    }

    @Test
    void moneyThatARestoredPaymentBooksUnderAnotherIdCountsOnce() {
        String refundId = accept("'amount':43000");
        harness.deliver(Shop.refunded(id, "full", RefundOrigin.CONSOLE, 43_000, 0));
        harness.clock().advance(Duration.ofMinutes(1));
        harness.restore(harness.rows(), harness.clock().instant());

        harness.deliver(Shop.refunded(id, refundId, RefundOrigin.OPERATOR, 43_000, 0));

        assertThat(harness.operator().get("/admin/orders/" + id).number("refundedAmount"))
                .isEqualTo(43_000);
    }

    @Test
    void racingRequestsNeverExceedTheCharge() {
        List<Reply> replies = Race.of(8, i -> shop.refund(id, "'amount':10000"));

        assertThat(replies)
                .extracting(Reply::status)
                .containsOnly(202, 422)
                .filteredOn(status -> status == 202)
                .hasSize(4);
        assertThat(shop.events()).hasSize(4);
    }

    @Test
    void racingRequestsNeverExceedALine() {
        List<Reply> replies = Race.of(8, i -> shop.refund(id, "'amount':100," + ONE_TEA));

        assertThat(replies)
                .extracting(Reply::status)
                .containsOnly(202, 422)
                .filteredOn(status -> status == 202)
                .hasSize(3);
        assertThat(shop.seenByBuyer(id).number("items/0/returnedQuantity")).isEqualTo(3);
    }

    @Test
    void aRivalBetweenTheCheckAndTheCommitIsCounted() {
        harness.store().beforeNextCommit(() -> accept("'amount':30000"));
        assertThat(shop.refund(id, "'amount':30000").expect(422).number("refundableAmount"))
                .isEqualTo(13_000);

        harness.store().beforeNextCommit(() -> shop.cancel(id).expect(200));
        shop.refund(id, "'amount':100").expect(ErrorCode.ORDER_STATUS_CONFLICT);
    }

    @Test
    void aCommitWhoseReplyIsLostMakesOneRefundWithItsAudit() {
        harness.store().loseNextReply();
        String refundId = accept("'amount':100");

        Reply refunds = refunds("");
        assertThat(refunds.json().findValuesAsText("refundId")).containsExactly(refundId);
        assertThat(refunds.text("items/0/by/principal")).isEqualTo(ServiceHarness.OPERATOR);
        assertThat(refunds.text("items/0/by/actor")).isEqualTo("desk");
        assertThat(refunds.text("items/0/by/reason")).isEqualTo("반품");
    }

    @Test
    void aConsoleRefundCountsWithItsTaxFreePart() {
        harness.deliver(new PaymentRefunded(
                id,
                "console-1",
                RefundOrigin.CONSOLE,
                PaymentRefunded.Status.SUCCEEDED,
                null,
                9_000,
                8_000,
                34_000,
                null));

        Reply refusal = shop.refund(id, "'amount':34001").expect(422);

        assertThat(refusal.number("refundableAmount")).isEqualTo(34_000);
        assertThat(refusal.number("refundableTaxFreeAmount")).isEqualTo(2_000);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 2", "0, 2, 1", "1, 0, 2", "1, 2, 0", "2, 0, 1", "2, 1, 0"})
    void aRestoredOrderCountsWhatItsBuyerGotTwiceWhicheverResultComesFirst(int first, int second, int third) {
        harness.pass(Duration.ofMinutes(1));
        harness.restore(harness.rows(), harness.clock().instant());
        List<PaymentRefunded> results = List.of(
                Shop.refunded(id, "console-1", RefundOrigin.CONSOLE, 5_000, 38_000),
                Shop.refunded(id, "console-2", RefundOrigin.CONSOLE, 20_000, 18_000),
                new PaymentRefunded(
                        id,
                        "console-3",
                        RefundOrigin.CONSOLE,
                        PaymentRefunded.Status.SUCCEEDED,
                        null,
                        23_000,
                        0,
                        0,
                        5_000L));

        IntStream.of(first, second, third).mapToObj(results::get).forEach(harness::deliver);

        assertThat(shop.operator.get("/admin/orders/" + id).number("refundedAmount"))
                .isEqualTo(48_000);
    }

    @Test
    void aFailedRefundKeepsItsShareAndSettlesByWhatWasPaid() {
        String refundId = accept("'amount':30000");
        PaymentRefunded failure = Shop.refundFailed(id, refundId, RefundOrigin.OPERATOR);
        harness.deliver(failure);

        assertThat(refunds("").text("items/0/status")).isEqualTo("FAILED");
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEqualTo("IN_PROGRESS");
        assertThat(refundable()).isEqualTo(13_000);

        PaymentRefunded success = Shop.refunded(id, refundId, RefundOrigin.OPERATOR, 20_000, 23_000);
        List.of(success, failure, success).forEach(harness::deliver);

        assertThat(refunds("").text("items/0/status")).isEqualTo("SUCCEEDED");
        assertThat(shop.seenByBuyer(id).number("refundedAmount")).isEqualTo(20_000);
        assertThat(shop.seenByBuyer(id).text("refundStatus")).isEmpty();
        assertThat(refundable()).isEqualTo(23_000);
    }

    @Test
    void eachQuestionIsAskedUntilItsOwnAnswerComes() {
        String refundId = accept("'amount':10000," + ONE_TEA);
        assertThat(shop.events()).containsExactly("refund.requested", "restock.requested");
        assertThat(askedAnHourLater()).containsExactly("refund.requested", "restock.requested");

        harness.deliver(Shop.refunded(id, refundId, RefundOrigin.OPERATOR, 10_000, 33_000));
        assertThat(harness.takeEvents())
                .singleElement()
                .isInstanceOfSatisfying(
                        OrderRefunded.class,
                        told -> assertThat(told.returnedItems()).containsExactly(new ReturnedItem(0, "TEA", 1, true)));
        assertThat(askedAnHourLater()).containsExactly("restock.requested");

        assertThat(shop.operator.get("/admin/partial-refunds").text("items/0/refundId"))
                .isEqualTo(refundId);

        harness.deliver(new StockRestocked(id, refundId));
        assertThat(shop.operator
                        .get("/admin/partial-refunds")
                        .expect(200)
                        .json()
                        .path("items"))
                .isEmpty();
        assertThat(askedAnHourLater()).isEmpty();
        assertThat(harness.measured(Metric.OPEN_ROWS, "partial-refund")).containsExactly(1.0, 1.0, 0.0);
    }

    @Test
    void anOrderTakesAHundredRefundsAndListsThemInOrder() {
        List<String> accepted =
                IntStream.range(0, 100).mapToObj(i -> accept("'amount':1")).toList();
        shop.refund(id, "'amount':1").expect(ErrorCode.TOO_MANY_REFUNDS);

        Reply first = refunds("?limit=60");
        List<String> listed = new ArrayList<>(first.json().findValuesAsText("refundId"));
        listed.addAll(refunds("?limit=60&cursor=" + first.text("next")).json().findValuesAsText("refundId"));
        assertThat(listed).isEqualTo(accepted);
        assertThat(shop.seenByOperator(id).json().path("history").findValuesAsText("step"))
                .hasSize(30)
                .startsWith("CREATED", "PAYABLE", "PAID");
    }

    private String accept(String fields) {
        return shop.refund(id, fields).expect(202).text("refundId");
    }

    private long refundable() {
        return shop.refund(id, "'amount':43001").expect(422).number("refundableAmount");
    }

    private Reply refunds(String query) {
        return shop.operator.get("/admin/orders/" + id + "/refunds" + query).expect(200);
    }

    private List<String> askedAnHourLater() {
        harness.clock().advance(Duration.ofHours(1));
        harness.sweep();
        return shop.events();
    }
}
