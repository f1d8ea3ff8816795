package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShippingFeeTest {
    private final Shop shop = new Shop();

    @Test
    void withoutASettingNoOrderPaysAFee() {
        assertThat(shop.operator.get("/admin/shipping").json()).hasToString(json("{'fee':0,'version':0}"));
        assertThat(shop.order("buyer", Shop.cart()).json().path("fees")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'fee':3000,'freeFrom':20001} | []       | 23000 | 1
            {'fee':3000,'freeFrom':20000} | []       | 20000 | 0
            {'fee':3000,'freeFrom':20000} | ['HALF'] | 10000 | 0
            {'fee':3000}                  | ['HALF'] | 13000 | 1
            {'fee':3000}                  | ['ALL']  | 3000  | 1
            {'fee':0}                     | []       | 20000 | 0
            """)
    void freeFromIsComparedBeforeCouponsAndNoCouponComesOffTheFee(String setting, String codes, long amount, int fees) {
        shop.coupon("HALF", "{'type':'PERCENT','value':50}");
        shop.coupon("ALL", "{'type':'FIXED','value':99000}");
        set(setting).expect(200);

        Reply order = shop.order("buyer", "{'items':[{'sku':'TEA','quantity':2}],'couponCodes':" + codes + "}");

        assertThat(order.number("amount")).isEqualTo(amount);
        assertThat(order.json().path("fees")).hasSize(fees);
    }

    @Test
    void theFeeIsTaxedStaysWithItsOrderAndIsNotPartOfAReturn() {
        shop.product("RICE", "{'name':'쌀','price':9000,'taxFree':true}");
        set("{'fee':3000}").expect(200);
        Reply order = shop.order("buyer", "{'items':[{'sku':'RICE','quantity':1}],'expectedAmount':12000}")
                .expect(201);
        String id = order.text("orderId");
        set("{'fee':5000}").expect(200);
        shop.harness.deliver(new StockReserved(id));
        shop.harness.deliver(new PaymentCompleted(id, 12_000));

        assertThat(order.number("taxFreeAmount")).isEqualTo(9000);
        assertThat(shop.refund(id, "'items':[{'line':0,'quantity':1}],'restock':true")
                        .number("amount"))
                .isEqualTo(9000);
        assertThat(shop.seenByOperator(id).number("refundableAmount")).isEqualTo(3000);
        shop.order("buyer", "{'items':[{'sku':'RICE','quantity':1}],'expectedAmount':12000}")
                .expect(ErrorCode.PRICE_CHANGED);
    }

    @Test
    void anOrderThatTheShopPricesHasOnlyItsOwnFees() {
        set("{'fee':3000}").expect(200);

        assertThat(shop.priced("{'buyerId':'b','items':[{'sku':'TEA','quantity':1,'name':'n','unitPrice':500}]}")
                        .number("amount"))
                .isEqualTo(500);
    }

    @Test
    void anEditOfAVersionThatHasPassedIsRefused() {
        set("{'fee':3000,'expectedVersion':0}").expect(200);
        assertThat(set("{'fee':3000,'expectedVersion':0}").number("version")).isEqualTo(1);
        set("{'fee':2500,'expectedVersion':0}").expect(ErrorCode.CHANGED_MEANWHILE);
        set("{'fee':-1}").expect(ErrorCode.INVALID_REQUEST);

        assertThat(shop.operator.get("/admin/shipping").number("fee")).isEqualTo(3000);
    }

    private Reply set(String body) {
        return shop.operator.put("/admin/shipping", json(body));
    }
}
