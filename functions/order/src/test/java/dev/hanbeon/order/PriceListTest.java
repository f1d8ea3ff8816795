package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.cart;
import static dev.hanbeon.order.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.StockReleased;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What stands between an edit of the price list or a coupon, and an order or another edit. */
class PriceListTest {
    private static final String PRICED_TEA =
            "{'buyerId':'b','items':[{'sku':'CUP','quantity':1,'name':'잔','unitPrice':500},"
                    + "{'sku':'TEA','quantity':1,'name':'차','unitPrice':500}]}";

    private final Shop shop = new Shop();

    @Test
    void aProductOffSaleTakesNoNewOrderFromBuyerOrShopWhateverComesBack() {
        String earlier = shop.orderIn(Order.Status.PAID);
        shop.product("TEA", "{'name':'녹차','price':10000,'onSale':false}");
        shop.cancel(earlier).expect(200);
        shop.harness.deliver(new StockReleased(earlier));
        shop.events();

        Reply buyers = shop.order("buyer", cart()).expect(ErrorCode.NOT_ON_SALE);
        Reply shops = shop.priced(PRICED_TEA).expect(ErrorCode.NOT_ON_SALE);

        assertThat(buyers.text("sku")).isEqualTo("TEA");
        assertThat(shops.text("field")).isEqualTo("items[1].sku");
        assertThat(shop.events()).isEmpty();
    }

    @Test
    void aPutThatOmitsOnSaleKeepsIt() {
        assertThat(shop.product("TEA", "{'name':'녹차','price':9000}").text("onSale"))
                .isEqualTo("true");
        shop.product("TEA", "{'name':'녹차','price':9000,'onSale':false}");
        assertThat(shop.product("TEA", "{'name':'녹차','price':8000}").text("onSale"))
                .isEqualTo("false");

        shop.product("TEA", "{'name':'녹차','price':8000,'onSale':true}");
        shop.order("buyer", cart()).expect(201);
    }

    @Test
    void anotherTotalThanTheBuyerSawUsesNoCouponStockOrKey() {
        shop.coupon("ONE", "{'type':'FIXED','value':1000,'maxUses':1}");
        shop.product("TEA", "{'name':'녹차','price':12000}");
        String cart = json("{'items':[{'sku':'TEA','quantity':1}],'couponCodes':['ONE'],'expectedAmount':%d}");
        List<Row> before = shop.harness.rows();

        for (int seen : List.of(9_000, 0, 12_000)) {
            Reply refusal =
                    shop.buyer.post("/v1/orders", "key", cart.formatted(seen)).expect(ErrorCode.PRICE_CHANGED);
            assertThat(refusal.number("amount")).isEqualTo(11_000);
        }

        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.events()).isEmpty();
        Reply order =
                shop.buyer.post("/v1/orders", "key", cart.formatted(11_000)).expect(201);
        shop.product("TEA", "{'name':'녹차','price':15000,'onSale':false}");
        assertThat(shop.buyer.post("/v1/orders", "key", cart.formatted(11_000))).isEqualTo(order);
    }

    @Test
    void theShopsOwnTotalIsCheckedToo() {
        Reply refusal = shop.priced(PRICED_TEA.replace("'b'", "'b','expectedAmount':999"));

        assertThat(refusal.expect(ErrorCode.PRICE_CHANGED).number("amount")).isEqualTo(1000);
        shop.priced(PRICED_TEA.replace("'b'", "'b','expectedAmount':1000")).expect(201);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /admin/products/A | price | {'name':'a','price':%d,'expectedVersion':%d}
            /admin/coupons/A  | value | {'type':'FIXED','value':%d,'expectedVersion':%d}
            """)
    void anEditNeverUndoesOneThatItDidNotSee(String path, String field, String form) {
        String body = json(form);
        Reply absent = shop.operator.put(path, body.formatted(100, 1)).expect(ErrorCode.CHANGED_MEANWHILE);
        assertThat(absent.text("version")).isEqualTo("0");
        assertThat(shop.operator.put(path, body.formatted(100, 0)).number("version"))
                .isEqualTo(1);
        shop.operator.put(path, body.formatted(150, 0)).expect(ErrorCode.CHANGED_MEANWHILE);

        shop.harness.store().beforeNextCommit(() -> shop.operator.put(path, body.formatted(200, 1)));
        Reply stale = shop.operator.put(path, body.formatted(300, 1)).expect(ErrorCode.CHANGED_MEANWHILE);

        assertThat(stale.text("field")).isEqualTo("expectedVersion");
        assertThat(stale.number("version")).isEqualTo(2);
        assertThat(shop.operator.get(path).number(field)).isEqualTo(200);

        shop.harness.store().loseNextReply();
        assertThat(shop.operator.put(path, body.formatted(300, 2)).expect(200).number("version"))
                .isEqualTo(3);
    }

    @Test
    void aCouponsUsesDoNotMakeAnEditStale() {
        shop.coupon("A", "{'type':'FIXED','value':1000}");
        shop.order("buyer", cart("A")).expect(201);

        shop.coupon("A", "{'type':'FIXED','value':2000,'expectedVersion':1}");
    }
}
