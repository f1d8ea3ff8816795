package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.cart;
import static dev.hanbeon.order.Shop.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input gets a 4xx that names the field, and changes nothing. */
class BadInputTest {
    private static final String LINE = "{'sku':'A','quantity':2,'name':'a','unitPrice':500}";

    private final Shop shop = new Shop();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            400 | items             | ``
            400 | body              | {'items':
            400 | body              | []
            400 | body              | null
            400 | items             | {'items':null}
            400 | items             | {'items':[]}
            400 | items[0]          | {'items':[null]}
            400 | amount            | {'items':[{'sku':'TEA','quantity':1}],'amount':100}
            400 | items[0].price    | {'items':[{'sku':'TEA','quantity':1,'price':1}]}
            400 | items[0].sku      | {'items':[{'sku':'','quantity':1}]}
            422 | items[1].sku      | {'items':[{'sku':'TEA','quantity':1},{'sku':'tea','quantity':1}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':0}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':-1}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':1.5}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':'1'}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':4294967297}]}
            400 | items[0].quantity | {'items':[{'sku':'TEA','quantity':18446744073709551617}]}
            400 | couponCodes       | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':null}
            400 | couponCodes       | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':['a','b','c','d','e','f']}
            400 | couponCodes[1]    | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':['a','A']}
            422 | couponCodes[0]    | {'items':[{'sku':'TEA','quantity':1}],'couponCodes':['NONE']}
            """)
    void aCart(int status, String field, String body) {
        assertRefused(status, field, () -> shop.order("buyer", body));
    }

    /** Each row changes one piece of a good request. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            400 | buyerId                 | 'b'        | ' '
            400 | couponCodes[1]          | 'b'        | 'b','couponCodes':['A','a']
            400 | merchantOrderId         | 'b'        | 'b','merchantOrderId':7
            400 | orderName               | 'b'        | 'b','orderName':'\\ud83c'
            400 | fees[0].amount          | 'b'        | 'b','fees':[{'name':'f','amount':-1}]
            422 | items                   | 'b'        | 'b','fees':[{'name':'f','amount':999999001}]
            400 | items[0].name           | 'name':'a' | 'name':null
            400 | items[0].unitPrice      | 500        | -500
            400 | items[0].unitPrice      | 500        | 9223372036854775807
            422 | items                   | 500        | 1000000000
            422 | items                   | 500        | 49
            400 | items[0].discountAmount | 500        | 500,'discountAmount':1001
            422 | items                   | 500        | 500,'discountAmount':999
            400 | items[0].taxFree        | 500        | 500,'taxFree':'yes'
            """)
    void anOrderPricedByTheShop(int status, String field, String good, String bad) {
        String body = "{'buyerId':'b','items':[" + LINE + "]}";
        shop.priced(body).expect(201);
        assertRefused(status, field, () -> shop.priced(body.replace(good, bad)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name        | PUT  | products/A          | {'price':1}
            price       | PUT  | products/A          | {'name':'a','price':-1}
            price       | PUT  | products/A          | {'name':'a','price':0.5}
            sku         | PUT  | products/a%20b      | {'name':'a','price':1}
            code        | PUT  | coupons/a%23b       | {'type':'FIXED','value':1}
            type        | PUT  | coupons/A           | {'type':'HALF','value':1}
            value       | PUT  | coupons/A           | {'type':'FIXED','value':0}
            value       | PUT  | coupons/A           | {'type':'PERCENT','value':101}
            maxDiscount | PUT  | coupons/A           | {'type':'FIXED','value':1,'maxDiscount':1}
            maxUses     | PUT  | coupons/A           | {'type':'FIXED','value':1,'maxUses':0}
            startsAt    | PUT  | coupons/A           | {'type':'FIXED','value':1,'startsAt':'2027-03-01'}
            endsAt      | PUT  | coupons/A           | {'type':'FIXED','value':1,'startsAt':'2027-03-01T00:00:00Z','endsAt':'2027-03-01T00:00:00Z'}
            actor       | POST | orders/{id}/cancel  | {}
            restock     | POST | orders/{id}/cancel  | {'actor':'a','restock':null}
            carrier     | POST | orders/{id}/prepare | {'carrier':'a'}
            status      | GET  | orders?status=paid  | ``
            status      | GET  | orders?status=PAID&merchantOrderId=a | ``
            status      | GET  | compensations?status=PAID | ``
            limit       | GET  | orders?limit=0      | ``
            cursor      | GET  | products?cursor=!   | ``
            """)
    void anOperatorsRequest(String field, String method, String path, String body) {
        String target = "/admin/" + path.replace("{id}", shop.orderIn(Order.Status.PAID));
        assertRefused(
                400,
                field,
                () -> shop.operator.send(method, target, Map.of(), json(body).getBytes(UTF_8)));
    }

    @Test
    void aRequestThatIsTooDeepTooLargeNotTextOrWithoutItsKey() {
        assertRefused(400, "body", () -> shop.order("buyer", "[".repeat(10_000)));
        assertRefused(413, "body", () -> shop.order("buyer", cart() + " ".repeat(300_000)));
        assertRefused(
                400,
                "body",
                () -> shop.buyer.send("POST", "/v1/orders", Map.of("Idempotency-Key", "k"), new byte[] {'"', -1, '"'}));
        assertRefused(400, "Idempotency-Key", () -> shop.buyer.post("/v1/orders", cart()));
        assertRefused(400, "Idempotency-Key", () -> shop.operator.post("/admin/orders", "{}"));
        assertRefused(
                400, "items", () -> shop.priced("{'buyerId':'b','items':[" + (LINE + ",").repeat(50) + LINE + "]}"));
    }

    @Test
    void theDearestCartIsRefusedBeforeAnyArithmeticCanOverflow() {
        shop.product("GOLD", "{'name':'gold','price':1000000000}");
        shop.coupon("HALF", "{'type':'PERCENT','value':50}");
        String lines = String.join(",", Collections.nCopies(50, "{'sku':'GOLD','quantity':10000}"));
        assertRefused(422, "items", () -> shop.order("buyer", "{'items':[" + lines + "],'couponCodes':['HALF']}"));
        assertThat(shop.order("buyer", cart("HALF").replace("TEA", "GOLD")).number("amount"))
                .isEqualTo(500_000_000);
    }

    @Test
    void aBuyerCannotChooseToKeepStockOffSale() {
        String id = shop.orderIn(Order.Status.PAID);
        assertRefused(400, "restock", () -> shop.buyer.post("/v1/orders/" + id + "/cancel", json("{'restock':false}")));
    }

    private void assertRefused(int status, String field, Supplier<Reply> request) {
        List<Row> before = shop.harness.rows();
        shop.events();
        assertThat(request.get().expect(status).text("field")).isEqualTo(field);
        assertThat(shop.harness.rows()).isEqualTo(before);
        assertThat(shop.events()).isEmpty();
    }
}
