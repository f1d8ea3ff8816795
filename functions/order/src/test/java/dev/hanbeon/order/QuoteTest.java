package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuoteTest {
    private static final String PRICED =
            "{'buyerId':'buyer','merchantOrderId':'m','couponCodes':['once'],'fees':[{'name':'배송','amount':2500}],'items':["
                    + "{'sku':'TEA','quantity':7,'name':'n','unitPrice':9900,'discountAmount':301},"
                    + "{'sku':'RICE','quantity':3,'name':'n','unitPrice':3333,'taxFree':true}]}";

    private final Shop shop = new Shop();

    QuoteTest() {
        shop.coupon("ONCE", "{'type':'PERCENT','value':15,'maxUses':1}");
        shop.operator
                .put("/admin/shipping", json("{'fee':3000,'freeFrom':30000}"))
                .expect(200);
    }

    @Test
    void aQuoteWritesNothingAndTheOrderThenCostsTheSame() {
        List<Row> before = shop.harness.rows();
        Reply quote = shop.buyer.post("/v1/quotes", Shop.cart("once")).expect(200);

        assertThat(shop.operator.post("/admin/cart-quotes?buyerId=buyer", Shop.cart("once")))
                .isEqualTo(quote);
        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.events()).isEmpty();
        assertThat(quote.number("amount")).isEqualTo(10_000 - 1_500 + 3_000);
        assertThat(quote.number("freeFrom")).isEqualTo(30_000);
        assertAgree(quote, shop.order("buyer", Shop.cart("once")).expect(201));
    }

    @Test
    void soDoesAQuoteOfTheShopsOwnPrices() {
        List<Row> before = shop.harness.rows();
        Reply quote = shop.operator.post("/admin/quotes", json(PRICED)).expect(200);

        assertThat(shop.harness.rows()).isEqualTo(before);
        assertAgree(quote, shop.priced(PRICED).expect(201));
        shop.operator.post("/admin/quotes", json(PRICED)).expect(ErrorCode.MERCHANT_ORDER_EXISTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UNKNOWN_SKU      | {'items':[{'sku':'X','quantity':1}]}
            NOT_ON_SALE      | {'items':[{'sku':'OFF','quantity':1}]}
            AMOUNT_TOO_LARGE | {'items':[{'sku':'GOLD','quantity':2}]}
            AMOUNT_TOO_SMALL | {'items':[{'sku':'GOLD','quantity':1}],'couponCodes':['NEARLY']}
            UNKNOWN_COUPON   | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':['X']}
            COUPON_EXHAUSTED | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':['ONCE']}
            PRICE_CHANGED    | {'items':[{'sku':'TEA','quantity':1}],'expectedAmount':10000}
            INVALID_REQUEST  | {'items':[{'sku':'TEA','quantity':1}],'recipient':{}}
            """)
    void aQuoteIsRefusedAsTheOrderIs(ErrorCode code, String cart) {
        shop.product("OFF", "{'name':'n','price':500,'onSale':false}");
        shop.product("GOLD", "{'name':'n','price':600000000}");
        shop.coupon("NEARLY", "{'type':'FIXED','value':599999950}");
        shop.order("other", Shop.cart("ONCE")).expect(201);

        assertThat(shop.buyer.post("/v1/quotes", json(cart)).expect(code)).isEqualTo(shop.order("buyer", cart));
    }

    @Test
    void aCouponOnTheShopsOwnPricesIsSpentAndGivenBackLikeAnyOther() {
        String id = shop.priced(PRICED).expect(201).text("orderId");

        assertThat(shop.uses("ONCE")).isEqualTo(1);
        shop.order("other", Shop.cart("ONCE")).expect(ErrorCode.COUPON_EXHAUSTED);
        shop.cancel(id).expect(200);
        assertThat(shop.uses("ONCE")).isZero();
    }

    @Test
    void itsUnitsComeBackOneByOneForExactlyWhatTheGoodsCost() {
        Reply order = shop.priced(PRICED).expect(201);
        String id = order.text("orderId");
        // 15% of 68,999 + 9,999, rounded down, is 11,849.
        long goods = 78_998 - 11_849;
        shop.harness.deliver(new StockReserved(id));
        shop.harness.deliver(new PaymentCompleted(id, goods + 2500));

        List<Reply> returns = IntStream.range(0, 10)
                .mapToObj(unit -> shop.refund(
                                id, "'restock':true,'items':[{'line':" + (unit < 7 ? 0 : 1) + ",'quantity':1}]")
                        .expect(202))
                .toList();

        assertThat(order.number("discountAmount")).isEqualTo(301 + 11_849);
        assertThat(returns.stream().mapToLong(unit -> unit.number("amount")).sum())
                .isEqualTo(goods);
        assertThat(returns.stream()
                        .mapToLong(unit -> unit.number("taxFreeAmount"))
                        .sum())
                .isEqualTo(9_999 - 1_500);
        assertThat(shop.seenByOperator(id).number("refundableAmount")).isEqualTo(2500);
    }

    private static void assertAgree(Reply quote, Reply order) {
        for (String field :
                List.of("orderName", "items", "fees", "couponCodes", "amount", "taxFreeAmount", "discountAmount")) {
            assertThat(quote.json().required(field))
                    .as(field)
                    .isEqualTo(order.json().required(field));
        }
    }
}
