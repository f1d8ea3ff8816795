package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.OrderRestockRequested;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.contracts.events.StockDeducted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.events.StockRestocked;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Returns that the server prices. Unless a test says otherwise, the order is seven units of 9,900 less 1,000. */
class ReturnTest {
    private static final String SEVEN = "{'sku':'TEA','name':'녹차','quantity':7,'unitPrice':9900,'discountAmount':1000}";
    private static final String GIFTS = "{'sku':'CUP','name':'잔','quantity':2,'unitPrice':0}";

    private final Shop shop = new Shop();
    private final ServiceHarness harness = shop.harness;

    @Test
    void sevenUnitsWithACouponReturnedOneByOneComeToWhatWasPaid() {
        shop.product("RICE", "{'name':'쌀','price':9900,'taxFree':true}");
        shop.coupon("OFF", "{'type':'FIXED','value':1000}");
        String id = pay(shop.order("buyer", "{'items':[{'sku':'RICE','quantity':7}],'couponCodes':['OFF']}"));

        List<Long> amounts = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            Reply refund = shop.refund(id, units(0, 1)).expect(202);
            assertThat(refund.number("taxFreeAmount")).isEqualTo(refund.number("amount"));
            amounts.add(refund.number("amount"));
        }

        assertThat(amounts).containsOnly(9_757L, 9_758L);
        assertThat(amounts.stream().mapToLong(Long::longValue).sum()).isEqualTo(68_300);
        shop.refund(id, units(0, 1)).expect(ErrorCode.RETURN_EXCEEDS_LINE);
    }

    @Test
    void anyGroupingIsQuotedAsItIsPaidAndAddsUpToEachLine() {
        Random random = new Random(11);
        for (int run = 0; run < 25; run++) {
            int[] left = {1 + random.nextInt(9), 1 + random.nextInt(9)};
            long[] amounts = {100 + random.nextInt(50_000), random.nextInt(2) == 0 ? 3 : random.nextInt(50_000)};
            String line = "{'sku':'S%d','name':'n','quantity':%d,'unitPrice':60000,'discountAmount':%d,'taxFree':%b}";
            String id = paid(line.formatted(0, left[0], 60_000L * left[0] - amounts[0], false) + ","
                    + line.formatted(1, left[1], 60_000L * left[1] - amounts[1], true));
            long refunded = 0;
            long taxFree = 0;
            while (left[0] + left[1] > 0) {
                List<String> items = new ArrayList<>();
                for (int i = 0; i < 2; i++) {
                    int quantity = random.nextInt(left[i] + 1);
                    if (quantity > 0) {
                        items.add("{'line':" + i + ",'quantity':" + quantity + "}");
                        left[i] -= quantity;
                    }
                }
                if (!items.isEmpty()) {
                    Reply quote = quote(id, "'items':" + items).expect(200);
                    Reply refund =
                            shop.refund(id, "'restock':true,'items':" + items).expect(202);
                    assertThat(refund.number("amount")).isEqualTo(quote.number("amount"));
                    assertThat(refund.number("taxFreeAmount")).isEqualTo(quote.number("taxFreeAmount"));
                    refunded += refund.number("amount");
                    taxFree += refund.number("taxFreeAmount");
                }
            }
            assertThat(refunded).isEqualTo(amounts[0] + amounts[1]);
            assertThat(taxFree).isEqualTo(amounts[1]);
        }
    }

    @Test
    void aQuoteWritesNothingAndRefusesAsTheRefundWould() {
        String id = paid(SEVEN);
        List<Row> before = harness.rows();

        assertThat(quote(id, units(0, 6)).expect(200).text("cancelsOrder")).isEqualTo("false");
        assertThat(quote(id, units(0, 7)).expect(200).text("cancelsOrder")).isEqualTo("true");
        assertThat(quote(id, units(0, 8)).expect(ErrorCode.RETURN_EXCEEDS_LINE).number("max"))
                .isEqualTo(7);
        assertThat(quote(id, "").expect(ErrorCode.INVALID_REQUEST).text("field"))
                .isEqualTo("amount");
        assertThat(harness.rows()).isEqualTo(before);
    }

    @Test
    void unitsGetOnlyWhatRefundsByAmountHaveLeft() {
        String id = delivered(SEVEN);
        shop.refund(id, "'amount':65000").expect(202);

        assertThat(quote(id, units(0, 1)).number("itemsAmount")).isEqualTo(9_757);
        assertThat(shop.refund(id, units(0, 1)).expect(202).number("amount")).isEqualTo(3_300);
    }

    @Test
    void aDeliveredOrderTakesItsUnitsBackAfterAllItsMoneyHasGone() {
        String id = delivered(SEVEN);
        settle(id, shop.refund(id, "'amount':68300"), 0);
        harness.takeEvents();

        Reply refund = shop.refund(id, units(0, 7)).expect(202);

        assertThat(refund.number("amount")).isZero();
        assertThat(refund.text("status")).isEqualTo("SUCCEEDED");
        assertThat(shop.events()).containsExactly("refunded", "restock.requested");
        assertThat(shop.seenByBuyer(id).number("refundedAmount")).isEqualTo(68_300);
        assertThat(shop.seenByBuyer(id).number("items/0/returnedQuantity")).isEqualTo(7);
    }

    @Test
    void aFreeOrderTakesAReturnAndOwesNothingWhenItIsCancelled() {
        String id = paid(GIFTS);
        String refundId = shop.refund(id, units(0, 1)).expect(202).text("refundId");
        List<ReturnedItem> cup = List.of(new ReturnedItem(0, "CUP", 1, true));

        assertThat(harness.takeEvents())
                .satisfiesExactly(
                        event -> assertThat(((OrderRefunded) event).returnedItems())
                                .isEqualTo(cup),
                        event -> assertThat(event).isEqualTo(new OrderRestockRequested(id, refundId, cup, null)));
        harness.deliver(new StockRestocked(id, refundId));
        shop.refund(id, "'restock':false,'items':[{'line':0,'quantity':1}]").expect(202);
        harness.deliver(new StockDeducted(id, 1));
        assertThat(harness.rows()).allMatch(row -> row.due() == null);
        shop.act(id, "prepare", "").expect(ErrorCode.NOTHING_TO_SHIP);
        harness.takeEvents();

        assertThat(shop.cancel(id).expect(200).text("refundStatus")).isEmpty();
        assertThat(shop.events()).containsExactly("cancelled");
        assertThat(shop.compensation(id)).isEmpty();
    }

    @Test
    void ofTwoTabsThatSawTheSameOrderTheSecondIsStopped() {
        String id = paid(SEVEN);
        List<Reply> replies = Race.of(4, i -> shop.refund(id, units(0, 1) + ",'expectedRefundable':68300"));

        assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(202, 409, 409, 409);
        Reply stale =
                shop.refund(id, "'amount':68300,'expectedRefundable':68300").expect(ErrorCode.CHANGED_MEANWHILE);
        assertThat(stale.text("field")).isEqualTo("expectedRefundable");
        assertThat(stale.number("refundableAmount"))
                .isEqualTo(shop.seenByOperator(id).number("refundableAmount"))
                .isEqualTo(68_300 - 9_757);
    }

    @Test
    void soIsASecondReturnOfAUnitThatIsWorthNothing() {
        String id = paid(SEVEN + "," + GIFTS);
        String gift = units(1, 1) + ",'expectedRefundable':68300,'expectedReturned':0";
        shop.refund(id, gift).expect(202);

        Reply stale = shop.refund(id, gift).expect(ErrorCode.CHANGED_MEANWHILE);

        assertThat(stale.text("field")).isEqualTo("expectedReturned");
        assertThat(stale.number("returnedQuantity")).isEqualTo(1);
    }

    @Test
    void aRetryThatReadItsGuardsAgainGetsTheFirstReply() {
        String id = paid(SEVEN);
        String route = "/admin/orders/" + id + "/refunds";
        String body = Shop.json("{'actor':'a','reason':'r',%s,'expectedRefundable':%d,'expectedReturned':%d}");
        Reply first = shop.operator.post(route, "once", body.formatted(Shop.json(units(0, 1)), 68_300, 0));

        Reply retry = shop.operator.post(route, "once", body.formatted(Shop.json(units(0, 1)), 58_543, 1));

        assertThat(retry.expect(202).json()).isEqualTo(first.expect(202).json());
        assertThat(shop.seenByOperator(id).number("returnedQuantity")).isEqualTo(1);
        shop.operator
                .post(route, "once", body.formatted(Shop.json(units(0, 2)), 58_543, 1))
                .expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void refundingTheRestByAmountAppliesTheChoiceToEveryOtherUnit(boolean restock) {
        String id = paid(SEVEN);
        settle(id, shop.refund(id, units(0, 1)), 58_543);
        Reply rest = shop.refund(id, "'amount':58543,'restock':" + restock);
        harness.takeEvents();
        settle(id, rest, 0);

        OrderCancelled cancelled = (OrderCancelled) harness.takeEvents().get(0);
        assertThat(cancelled.restock()).isEqualTo(restock);
        assertThat(cancelled.returnedItems())
                .containsExactlyElementsOf(
                        restock
                                ? List.of(new ReturnedItem(0, "TEA", 7, true))
                                : List.of(new ReturnedItem(0, "TEA", 1, true), new ReturnedItem(0, "TEA", 6, false)));
    }

    @Test
    void soDoesRefundingAllOfADeliveredOrder() {
        String id = delivered(SEVEN);
        harness.takeEvents();

        String refundId =
                shop.refund(id, "'amount':68300,'restock':true").expect(202).text("refundId");

        assertThat(harness.takeEvents())
                .containsExactly(
                        new OrderRefundRequested(id, refundId, 68_300, 0),
                        new OrderRestockRequested(
                                id,
                                refundId,
                                List.of(new ReturnedItem(0, "TEA", 7, true, 7)),
                                harness.clock().instant()));
    }

    @Test
    void partOfTheMoneyPutsNoUnnamedUnitOnSale() {
        String id = paid(SEVEN);
        assertThat(shop.refund(id, "'amount':9000,'restock':true")
                        .expect(ErrorCode.INVALID_REQUEST)
                        .text("field"))
                .isEqualTo("items");

        Reply part = shop.refund(id, "'amount':9000,'restock':false");
        harness.takeEvents();
        // The rest went back in Toss's console meanwhile, so this refund is the one that cancels the order.
        settle(id, part, 0);

        assertThat(((OrderCancelled) harness.takeEvents().get(0)).restock()).isFalse();
    }

    @Test
    void thatChoiceHoldsWhenAnotherResultIsTheFirstToSayThatNothingIsLeft() {
        String id = paid(SEVEN);
        shop.refund(id, "'amount':9000,'restock':false").expect(202);
        harness.takeEvents();

        harness.deliver(Shop.refunded(id, "full", RefundOrigin.PAYMENT, 0, 0));

        assertThat(harness.takeEvents())
                .filteredOn(OrderCancelled.class::isInstance)
                .extracting(event -> ((OrderCancelled) event).restock())
                .containsExactly(false);
    }

    @Test
    void aWrongTaxFreePartIsRefusedWithItsOwnRange() {
        String id = paid(SEVEN + ",{'sku':'RICE','name':'쌀','quantity':1,'unitPrice':5000,'taxFree':true}");

        Reply refusal = shop.refund(id, "'amount':70000,'taxFreeAmount':0").expect(422);

        assertThat(refusal.text("field")).isEqualTo("taxFreeAmount");
        assertThat(List.of(refusal.number("min"), refusal.number("max"))).containsExactly(1_700L, 5_000L);
        assertThat(refusal.text("title") + refusal.text("detail")).doesNotContain("more than");
    }

    private static String units(int line, int quantity) {
        return "'restock':true,'items':[{'line':" + line + ",'quantity':" + quantity + "}]";
    }

    private Reply quote(String id, String fields) {
        return shop.act(id, "refunds/quote", "{" + fields + "}");
    }

    private void settle(String id, Reply refund, long balance) {
        harness.deliver(Shop.refunded(
                id, refund.expect(202).text("refundId"), RefundOrigin.OPERATOR, refund.number("amount"), balance));
    }

    private String paid(String items) {
        return pay(shop.priced("{'buyerId':'buyer','items':[" + items + "]}"));
    }

    private String delivered(String items) {
        String id = paid(items);
        List.of("prepare", "ship", "deliver")
                .forEach(step -> shop.act(id, step, "").expect(200));
        return id;
    }

    private String pay(Reply order) {
        String id = order.expect(201).text("orderId");
        harness.deliver(new StockReserved(id));
        if (order.number("amount") > 0) {
            harness.deliver(new PaymentCompleted(id, order.number("amount")));
        }
        harness.takeEvents();
        return id;
    }
}
