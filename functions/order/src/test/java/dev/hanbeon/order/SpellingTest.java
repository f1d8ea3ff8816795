package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.cart;
import static dev.hanbeon.order.Shop.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.api.MerchantReference;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.pricelist.Product;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Reply;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two spellings of a thing's name are one thing, and two spellings of a buyer's id are two buyers. */
class SpellingTest {
    private final Shop shop = new Shop();

    private static String nfd(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    private static String url(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private Reply priced(String buyerId, String number) {
        return shop.priced("{'buyerId':'" + buyerId + "','merchantOrderId':'" + number
                + "','items':[{'sku':'A','quantity':1,'name':'a','unitPrice':100}]}");
    }

    private List<String> found(String query) {
        return shop.operator.get("/admin/orders?" + query).expect(200).json().findValuesAsText("orderId");
    }

    @ParameterizedTest
    @ValueSource(strings = {"녹차", "café"})
    void aSkuIsOneProductInAPathAndInACart(String sku) {
        shop.product(url(sku), "{'name':'a','price':500}");
        Reply product = shop.product(url(nfd(sku)), "{'name':'" + nfd("새 녹차") + "','price':700}");
        Reply order = shop.order(
                "buyer", "{'items':[{'sku':'" + sku + "','quantity':1},{'sku':'" + nfd(sku) + "','quantity':2}]}");

        assertThat(product.text("name")).isEqualTo("새 녹차");
        assertThat(shop.operator.get("/admin/products").json().findValuesAsText("sku"))
                .containsExactlyInAnyOrder("TEA", sku);
        assertThat(order.number("amount")).isEqualTo(2100);
        assertThat(shop.harness.takeEvents())
                .containsExactly(new OrderCreated(order.text("orderId"), List.of(new OrderCreated.Item(sku, 3))));
    }

    @ParameterizedTest
    @ValueSource(strings = {" 봄sale", "봄SALE\t\n", "\u00A0봄Sale\u3000", "\uFEFF봄sale\u200B", "\u1107\u1169\u11B7sale "})
    void aPastedCouponCodeIsTheCoupon(String pasted) {
        assertThat(shop.coupon(url(pasted), "{'type':'FIXED','value':1000}").text("code"))
                .isEqualTo("봄SALE");

        assertThat(shop.order("buyer", cart(pasted)).expect(201).number("amount"))
                .isEqualTo(9000);
        assertThat(shop.uses(url(pasted))).isEqualTo(1);
        shop.order("buyer", cart(pasted, "봄SALE")).expect(ErrorCode.INVALID_REQUEST);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "봄 SALE"})
    void aCodeWithNothingButSpaceOrWithSpaceInsideIsRefused(String code) {
        assertThat(shop.order("buyer", cart(code)).expect(400).text("field")).isEqualTo("couponCodes[0]");
    }

    @Test
    void aShopsNumberIsOneInABodyAndInAQuery() {
        String id = priced("b", nfd("주문-1")).expect(201).text("orderId");

        priced("b", "주문-1").expect(ErrorCode.MERCHANT_ORDER_EXISTS);
        assertThat(found("merchantOrderId=" + url("주문-1"))).containsExactly(id);
        assertThat(found("merchantOrderId=" + url(nfd("주문-1")))).containsExactly(id);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aProductThatWasStoredDecomposedIsSoldAndEditedBeforeAndAfterTheUpgrade(boolean upgraded) {
        storeProduct(nfd("녹차"), 700);
        if (upgraded) {
            shop.harness.sweep();
        }

        assertThat(shop.order("buyer", cart().replace("TEA", nfd("녹차"))).number("amount"))
                .isEqualTo(700);
        shop.product("녹차", "{'name':'a','price':900,'expectedVersion':1}");
        shop.harness.sweep();

        assertThat(pricesListed()).containsExactly(10_000L, 900L);
    }

    @Test
    void theUpgradeLeavesOneProductForEverySpellingAndTheComposedOneStands() {
        storeProduct(nfd("녹차"), 700);
        storeProduct("녹차", 500);
        storeProduct("\uF9E1", 300);

        shop.harness.sweep();

        assertThat(pricesListed()).containsExactly(10_000L, 500L, 300L);
        assertThat(shop.order("buyer", cart().replace("TEA", "\uF9E1")).text("items/0/sku"))
                .isEqualTo("\u674E");
    }

    @Test
    void aNumberThatWasStoredDecomposedIsHeldAtOnceAndListedAfterTheUpgrade() {
        String id = priced("b", "other").text("orderId");
        shop.harness.seed(
                new MerchantReference(nfd("주문-1"), id, shop.harness.clock().instant(), null));

        priced("b", "주문-1").expect(ErrorCode.MERCHANT_ORDER_EXISTS);
        shop.harness.sweep();

        assertThat(found("merchantOrderId=" + url("주문-1"))).containsExactly(id);
    }

    @Test
    void aTrackingNumberThatWasStoredDecomposedIsFoundAfterTheUpgrade() {
        String id = shop.orderIn(Order.Status.PREPARING);
        shop.act(id, "ship", "{'trackingNumber':'퀵1'}").expect(200);
        Row row = shop.harness.store().get(Order.keyOf(id)).orElseThrow();
        Order decomposed = Json.read(row.body().replace("퀵", nfd("택배")), Order.class);
        shop.harness
                .store()
                .commit(List.of(new Write.Put(RowType.encode(decomposed, row.version() + 1), row.version())));

        shop.harness.sweep();

        assertThat(found("trackingNumber=" + url(nfd("택배1")))).containsExactly(id);
    }

    /** As a row of format 1, which is on the list whatever its spelling. */
    private void storeProduct(String sku, long price) {
        shop.harness.clock().advance(Duration.ofSeconds(1));
        Instant now = shop.harness.clock().instant();
        Product product = new Product(
                sku, "a", price, false, null, null, null, now, new Audit("shop", null, null, now), null, null);
        IndexKey listed = new IndexKey("product#LISTED#0", Keys.stamp(now) + "#0");
        Row row = new Row(product.key(), "product", 1, 1, 0, null, null, listed, Json.write(product));
        shop.harness.store().commit(List.of(new Write.Put(row, Write.ABSENT)));
    }

    private List<Long> pricesListed() {
        return shop.operator.get("/admin/products").expect(200).json().findValues("price").stream()
                .map(JsonNode::asLong)
                .toList();
    }

    @Test
    void twoSubjectsThatLookAlikeNeverMeet() {
        List<String> subjects = List.of("김철수", nfd("김철수"));
        List<String> ids = List.of(
                priced(subjects.get(0), "1").text("orderId"),
                priced(subjects.get(1), "2").text("orderId"));

        for (int i = 0; i < 2; i++) {
            assertThat(found("buyerId=" + url(subjects.get(i)))).containsExactly(ids.get(i));
            shop.harness.buyer(subjects.get(i)).get("/v1/orders/" + ids.get(i)).expect(200);
            shop.harness
                    .buyer(subjects.get(i))
                    .get("/v1/orders/" + ids.get(1 - i))
                    .expect(404);
        }
    }

    @Test
    void aRepeatMaySpellItsSkuAnotherWayButNotItsBuyer() {
        String body = json("{'buyerId':'%s','items':[{'sku':'%s','quantity':1,'name':'a','unitPrice':100}]}");
        Reply first = shop.operator.post("/admin/orders", "key", body.formatted("김", "녹차"));

        assertThat(shop.operator.post("/admin/orders", "key", body.formatted("김", nfd("녹차"))))
                .isEqualTo(first.expect(201));
        shop.operator
                .post("/admin/orders", "key", body.formatted(nfd("김"), "녹차"))
                .expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
    }

    @Test
    void aBuyerIdThatNoPathCanCarryIsFoundByTheQuery() {
        String id = priced("a/b?c#d%41+ e", "1").text("orderId");
        priced("a", "2").expect(201);

        assertThat(found("buyerId=" + url("a/b?c#d%41+ e"))).containsExactly(id);
        assertThat(shop.operator
                        .get("/admin/orders?buyerId=a&status=PAID")
                        .expect(400)
                        .text("field"))
                .isEqualTo("status");
    }

    @Test
    void anIdThatLooksRepairedIsRefusedInAPathAndFoundByTheQuery() {
        String id = priced("u\uFFFD", "1").text("orderId");

        assertThat(shop.operator
                        .get("/admin/buyers/u%EF%BF%BD/orders")
                        .expect(400)
                        .text("field"))
                .isEqualTo("buyerId");
        assertThat(found("buyerId=u%EF%BF%BD")).containsExactly(id);
    }
}
