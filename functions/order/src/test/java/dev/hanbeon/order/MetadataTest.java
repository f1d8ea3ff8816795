package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.testkit.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MetadataTest {
    private static final String CART =
            "{'items':[{'sku':'TEA','quantity':1,'metadata':%s},{'sku':'TEA','quantity':1}],'couponCodes':['A'],'metadata':%s}";

    private final Shop shop = new Shop();

    MetadataTest() {
        shop.coupon("A", "{'type':'FIXED','value':1000}");
    }

    @Test
    void comesBackAsSentInRepliesAndEvents() {
        String ofLine = "{'각인':' 생일\\n축하 '}";
        String ofOrder = "{'z':'007','a':''}";
        Reply placed = shop.order("buyer", CART.formatted(ofLine, ofOrder)).expect(201);
        String id = placed.text("orderId");
        shop.harness.deliver(new StockReserved(id));
        shop.harness.deliver(new PaymentCompleted(id, 19_000));
        shop.cancel(id).expect(200);
        shop.harness.deliver(Shop.refunded(id, "full", RefundOrigin.ORDER, 19_000, 0));

        for (JsonNode order : List.of(
                placed.json(),
                shop.seenByOperator(id).json(),
                shop.buyer.get("/v1/orders").json().at("/items/0"))) {
            assertThat(order.path("metadata")).hasToString(json(ofOrder));
            assertThat(order.path("items").findValues("metadata")).containsExactly(Json.tree(json(ofLine)));
        }
        assertThat(shop.harness.takeEvents().stream().map(event -> Json.tree(Json.write(event))))
                .filteredOn(event -> event.has("lines"))
                .hasSize(3)
                .allSatisfy(event -> {
                    assertThat(event.path("metadata")).hasToString(json(ofOrder));
                    assertThat(event.at("/lines/0/metadata")).hasToString(json(ofLine));
                });
    }

    @Test
    void anOrderWithoutAnyStoresNothingMore() {
        shop.order("buyer", CART.formatted("{}", "{}")).expect(201);

        assertThat(shop.harness.rows())
                .allSatisfy(row -> assertThat(row.body()).doesNotContain("metadata", "recipient"));
    }

    @Test
    void whatPassesALimitIsRefusedByName() {
        shop.order("buyer", CART.formatted(entries(20, "🍵", 255), entries(20, "v", 255)))
                .expect(201);

        Map.of(
                        entries(21, "v", 1),
                        "metadata",
                        entries(1, "v", 256),
                        "metadata.k0",
                        "{'" + "k".repeat(41) + "':'v'}",
                        "metadata",
                        "{'':'v'}",
                        "metadata",
                        "{'n':1}",
                        "metadata.n",
                        "{'n':null}",
                        "metadata.n",
                        "{'n':{}}",
                        "metadata.n",
                        "['v']",
                        "metadata")
                .forEach((bad, field) -> {
                    assertThat(shop.order("buyer", CART.formatted("{}", bad))
                                    .expect(400)
                                    .text("field"))
                            .isEqualTo(field);
                    assertThat(shop.order("buyer", CART.formatted(bad, "{}"))
                                    .expect(400)
                                    .text("field"))
                            .isEqualTo("items[0]." + field);
                });
        String widest = entries(20, "🍵", 255);
        assertThat(shop.order("buyer", CART.formatted(widest, widest))
                        .expect(400)
                        .text("detail"))
                .contains("32768 bytes");
    }

    /** The store refuses a row above 400 KB and a commit above 4 MB, as DynamoDB does. */
    @Test
    void theWidestOrderFitsItsRowItsStoredReplyAndItsEvents() {
        String name = "🍵".repeat(255);
        String line = "{'sku':'" + "𠀀".repeat(64) + "','quantity':10000,'name':'" + name
                + "','unitPrice':1000,'metadata':" + entries(1, "🍵", 161) + "}";
        String fee = "{'name':'" + name + "','amount':1000}";
        String text = "🍵".repeat(200);
        String id = shop.priced("{'buyerId':'" + name + "','merchantOrderId':'" + name + "','items':["
                        + String.join(",", Collections.nCopies(50, line))
                        + "],'fees':[" + String.join(",", Collections.nCopies(10, fee)) + "],'recipient':{'name':'"
                        + "🍵".repeat(100)
                        + "','phone':'01012345678','postalCode':'06236','address1':'" + text + "','address2':'" + text
                        + "','note':'" + text + "'}}")
                .expect(201)
                .text("orderId");
        shop.harness.deliver(new StockReserved(id));
        shop.harness.deliver(new PaymentCompleted(id, 500_010_000));
        String everyLine = IntStream.range(0, 50)
                .mapToObj(i -> "{'line':" + i + ",'quantity':1}")
                .collect(Collectors.joining(","));
        String signature = "'actor':'" + "🍵".repeat(100) + "','reason':'" + "🍵".repeat(500) + "'";
        for (int i = 0; i < 30; i++) {
            shop.operator
                    .post(
                            "/admin/orders/" + id + "/refunds",
                            "refund-" + i,
                            json("{'amount':0,'restock':" + (i % 2 == 0) + ",'items':[" + everyLine + "]," + signature
                                    + "}"))
                    .expect(202);
        }
        String tracking = "'carrier':'" + "🍵".repeat(100) + "','trackingNumber':'" + "🍵".repeat(100) + "'";
        for (int i = 0; i < 49; i++) {
            shop.operator
                    .post(
                            "/admin/orders/" + id + "/shipments",
                            "parcel-" + i,
                            json("{'items':[" + everyLine + "]," + tracking + "," + signature + "}"))
                    .expect(201);
        }
        shop.act(id, "ship", "{" + tracking + "," + signature + "}").expect(200);

        assertThat(shop.harness.takeEvents())
                .hasAtLeastOneElementOfType(OrderRefunded.class)
                .allSatisfy(event ->
                        assertThat(Json.write(event).getBytes(UTF_8).length).isLessThan(200_000));
    }

    private static String entries(int count, String letter, int length) {
        return IntStream.range(0, count)
                .mapToObj(i -> "'k" + i + "':'" + letter.repeat(length) + "'")
                .collect(Collectors.joining(",", "{", "}"));
    }
}
