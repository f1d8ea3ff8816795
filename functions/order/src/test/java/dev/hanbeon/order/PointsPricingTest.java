package dev.hanbeon.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PointsAnswered.Status;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an order with points costs, and what refuses it. */
class PointsPricingTest {
    private final PointsShop wallet = new PointsShop();
    private final Shop shop = wallet.shop;
    private final ServiceHarness harness = wallet.harness;

    private Reply quote(String items, String more) {
        return shop.buyer.post("/v1/quotes", Shop.json("{'items':[" + items + "]," + more + "}"));
    }

    private static String one(String sku) {
        return "{'sku':'" + sku + "','quantity':1}";
    }

    @Test
    void pointsPayTheLinesInProportionAfterCouponsAndTossChargesTheRest() {
        shop.product("RICE", "{'name':'쌀','price':30000,'taxFree':true}");
        shop.coupon("TENTH", "{'type':'PERCENT','value':10}");
        shop.operator.put("/admin/shipping", Shop.json("{'fee':3000}")).expect(200);
        String cart = "{'items':[" + one("TEA") + "," + one("RICE")
                + "],'couponCodes':['TENTH'],'points':8000,'expectedAmount':31000}";

        Reply order = shop.order("buyer", cart).expect(201);
        Reply quote = shop.buyer.post("/v1/quotes", Shop.json(cart)).expect(200);

        for (Reply reply : List.of(order, quote)) {
            assertThat(List.of(
                            "amount",
                            "pointsAmount",
                            "taxFreeAmount",
                            "discountAmount",
                            "items/0/pointsAmount",
                            "items/1/pointsAmount"))
                    .map(reply::number)
                    .containsExactly(31_000L, 8_000L, 21_000L, 4_000L, 2_000L, 6_000L);
        }
        String id = order.text("orderId");
        harness.deliver(new StockReserved(id));
        wallet.answer(id, Status.HELD, 0);
        assertThat(wallet.events(OrderPayable.class))
                .extracting(OrderPayable::amount, OrderPayable::taxFreeAmount)
                .containsExactly(tuple(31_000L, 21_000L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # points   | amount | refusal
            10000      | 3000   |
            12900      | 100    |
            12901      |        | AMOUNT_TOO_SMALL
            12999      |        | AMOUNT_TOO_SMALL
            13000      | 0      |
            13001      |        | POINTS_EXCEED_TOTAL
            -1         |        | INVALID_REQUEST
            1.5        |        | INVALID_REQUEST
            1000000001 |        | INVALID_REQUEST
            """)
    void pointsReachTheFeeAndLeaveNothingOrEnoughToCharge(String points, Long amount, ErrorCode refusal) {
        shop.operator.put("/admin/shipping", Shop.json("{'fee':3000}")).expect(200);

        Reply order = shop.order("buyer", "{'items':[" + one("TEA") + "],'points':" + points + "}");

        if (refusal == null) {
            assertThat(order.expect(201).number("amount")).isEqualTo(amount);
            assertThat(order.number("items/0/pointsAmount")).isEqualTo(10_000);
        } else {
            assertThat(order.expect(refusal).text("field")).isEqualTo("points");
            assertThat(harness.takeEvents()).isEmpty();
        }
    }

    @Test
    void pointsPayAnOrderThatIsTooSmallToCharge() {
        shop.product("PIN", "{'name':'핀','price':50}");

        assertThat(quote(one("PIN"), "'points':50").expect(200).number("amount"))
                .isZero();
    }

    @Test
    void onlyTheShareOfDigitalGoodsMayBePurchasedPoints() {
        shop.product("BOOK", "{'name':'전자책','price':5000,'digital':true}");
        shop.product("BOOK", "{'name':'새 이름','price':5000}");
        shop.operator.put("/admin/shipping", Shop.json("{'fee':1000}")).expect(200);

        assertThat(quote(one("TEA"), "'points':3000").number("digitalPoints")).isZero();
        assertThat(quote(one("BOOK"), "'points':6000").number("digitalPoints")).isEqualTo(6_000);
        assertThat(quote(one("TEA") + "," + one("BOOK"), "'points':3000").number("digitalPoints"))
                .isEqualTo(1_000);
        assertThat(quote(one("TEA") + "," + one("BOOK"), "'points':16000").number("digitalPoints"))
                .isEqualTo(5_000);
        shop.order("buyer", "{'items':[{'sku':'TEA','quantity':1,'digital':true}],'points':3000}")
                .expect(ErrorCode.INVALID_REQUEST);

        String line = "{'buyerId':'buyer','points':500,'items':[{'name':'n','quantity':1,'unitPrice':1000,%s}]}";
        List.of("'sku':'BOOK'", "'sku':'BOOK','digital':false", "'sku':'NEW'", "'sku':'NEW','digital':true")
                .forEach(item -> shop.priced(line.formatted(item)).expect(201));
        assertThat(wallet.events(OrderPointsRequested.class))
                .map(OrderPointsRequested::digitalPoints)
                .containsExactly(500L, 0L, 0L, 500L);
    }

    @Test
    void withoutAWalletPointsAreRefusedAndNoCouponIsSpent() {
        Shop plain = new Shop();
        plain.coupon("ONE", "{'type':'FIXED','value':1000}");
        String cart = "{'items':[" + one("TEA") + "],'couponCodes':['ONE'],'points':%d}";

        plain.order("buyer", cart.formatted(1)).expect(ErrorCode.POINTS_NOT_OFFERED);
        plain.buyer.post("/v1/quotes", Shop.json(cart.formatted(1))).expect(ErrorCode.POINTS_NOT_OFFERED);

        assertThat(plain.uses("ONE")).isZero();
        plain.order("buyer", cart.formatted(0)).expect(201);
    }

    @Test
    void anOrderWithoutPointsStoresAndSaysNothingOfThem() {
        String id = wallet.place(0);
        harness.deliver(new StockReserved(id));
        harness.deliver(new PaymentCompleted(id, 20_000));
        shop.refund(id, "'restock':true,'items':[{'line':0,'quantity':1}]").expect(202);
        shop.cancel(id).expect(200);

        assertThat(shop.events()).noneMatch(name -> name.contains("points"));
        assertThat(harness.rows() + " " + shop.seenByOperator(id).json()).doesNotContainIgnoringCase("points");
    }
}
