package dev.hanbeon.app.release;

import static dev.hanbeon.app.release.Upgraded.encoded;
import static dev.hanbeon.app.release.Upgraded.nfd;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.testkit.Reply;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the release stored is served, found and respected by today's API. */
class UpgradedApiTest {
    private final Upgraded shop = new Upgraded();

    @Test
    void everyReplyStillSaysAllThatTheReleaseSaid() {
        List<String> lost = Release.lines("replies").stream()
                .flatMap(recorded -> {
                    String target = recorded.path("target").asText();
                    return lost(
                                    withMethodsByCode(recorded.path("reply")),
                                    shop.get(target).json())
                            .stream()
                            .map(loss -> target + " " + loss);
                })
                .toList();

        assertThat(lost).isEmpty();
    }

    @Test
    void aRequestThatTheReleaseAnsweredIsAnsweredAlikeAndNotDoneAgain() {
        List<List<Row>> before = tables();

        for (JsonNode request : Release.lines("keyed-requests")) {
            Reply reply = repeat(request, request.path("principal").asText().replace("instance-1", "instance-2"));
            assertThat(reply.status()).isEqualTo(request.path("status").asInt());
            assertThat(Leaves.lost(request.path("reply"), reply.json())).isEmpty();
        }
        assertThat(tables()).isEqualTo(before);
    }

    @Test
    void afterTheFirstSweepsAnAdminKeyHoldsForEveryRole() {
        sweep();
        List<List<Row>> before = tables();

        assertThat(Release.lines("keyed-requests"))
                .filteredOn(request -> request.path("target").asText().startsWith("/admin"))
                .hasSize(10)
                .allSatisfy(request -> assertThat(Leaves.lost(
                                request.path("reply"),
                                repeat(request, TestStack.OPERATOR).json()))
                        .isEmpty());
        assertThat(tables()).isEqualTo(before);
    }

    @Test
    void afterTheFirstSweepsEveryTransactionKeyFindsItsOrder() {
        sweep();

        assertThat(Release.lines("tables/payment"))
                .filteredOn(row -> row.path("type").asText().equals("money"))
                .map(row -> row.path("body"))
                .filteredOn(entry ->
                        !entry.path("transactionKey").asText("unlisted").equals("unlisted"))
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(shop.list("/admin/payments?transactionKey="
                                + encoded(entry.path("transactionKey").asText())))
                        .map(hit -> hit.path("orderId"))
                        .contains(entry.path("orderId")));
    }

    @Test
    void afterTheFirstSweepsEveryStockIsListedWithBothSpellingsOfASkuAsOne() {
        sweep();

        assertThat(shop.list("/admin/stock"))
                .map(stock -> stock.path("sku").asText())
                .containsExactlyInAnyOrder("TEA", "RICE", "SOLD-OUT", "UNLISTED", "MUG", "POT", "보리차", "녹차", "홍차");
        assertThat(shop.available("홍차")).isEqualTo(7 + 4 - 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSkuStoredInNfdIsSoldAndTakenBackInEitherSpelling(boolean afterTheSweeps) {
        if (afterTheSweeps) {
            sweep();
        }
        for (String spelling : List.of("녹차", nfd("녹차"))) {
            shop.stack
                    .buyer("someone")
                    .post(
                            "/v1/orders",
                            encoded(spelling),
                            "{\"items\":[{\"sku\":\"%s\",\"quantity\":1}]}".formatted(spelling))
                    .expect(201);
            assertThat(shop.get("/admin/products/" + encoded(spelling)).number("price"))
                    .isEqualTo(9_900);
        }
        shop.buyerOf("nfd")
                .post("/v1/orders/" + Release.ORDERS.get("nfd") + "/cancel", "")
                .expect(200);
        shop.stack.settle();

        // Of 20, an order in flight took 3, and these two took one each.
        assertThat(List.of(shop.available("녹차"), shop.available(nfd("녹차")))).containsOnly(15L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nfd", "nfd-twin", "odd-buyer-id"})
    void aBuyerIsFoundUnderTheVeryIdThatWasStored(String story) {
        String query = "?buyerId=" + encoded(shop.order(story).text("buyerId"));

        assertThat(List.of("/admin/orders", "/admin/notifications"))
                .allSatisfy(list -> assertThat(orderIds(list + query)).containsExactly(Release.ORDERS.get(story)));
    }

    @Test
    void aMerchantOrderIdOfTheReleaseIsHeldUntilItsLastOrderIsCancelled() {
        assertThat(placeAsShop("M-1").expect(409).text("orderId")).isEqualTo(Release.ORDERS.get("shop-priced"));
        assertThat(placeAsShop("주문-4").expect(409).text("orderId")).isEqualTo(Release.ORDERS.get("nfd-number"));
        placeAsShop("M-3").expect(201);

        for (String story : List.of("shared-number-first", "shared-number-second")) {
            assertThat(placeAsShop("M-2").expect(409).text("orderId")).isEqualTo(Release.ORDERS.get(story));
            shop.operator
                    .post("/admin/orders/" + Release.ORDERS.get(story) + "/cancel", "{\"actor\":\"desk\"}")
                    .expect(200);
        }
        placeAsShop("M-2").expect(201);
    }

    @ParameterizedTest
    @CsvSource({"delivery.csv, '', MUG, 6", "named-delivery.csv, ' --delivery 송장-1', POT, 5"})
    void aDeliveryThatTheReleaseImportedIsNotAddedAgain(String file, String options, String sku, long available) {
        try (Desk desk = new Desk(shop.stack)) {
            desk.json("products import " + Release.file(file) + options);
        }

        assertThat(shop.available(sku)).isEqualTo(available);
    }

    @Test
    void afterTheFirstSweepsAParcelIsFoundByItsLatestNumber() {
        sweep();

        assertThat(orderIds("/admin/orders?trackingNumber=7000-1"))
                .containsExactly(Release.ORDERS.get("tracking-changed"));
    }

    @Test
    void theRestOfALineThatWasReturnedByHandComesToWhatWasCharged() {
        String refunds = "/admin/orders/" + Release.ORDERS.get("seven-units") + "/refunds";
        for (int unit = 2; unit <= 7; unit++) {
            shop.operator.post(refunds, "unit-" + unit, """
                            {"items":[{"line":0,"quantity":1}],"restock":true,"actor":"desk","reason":"return"}""").expect(202);
        }
        shop.stack.advance(Duration.ofMinutes(5));

        assertThat(shop.atToss("seven-units").get(0).refunded()).isEqualTo(68_300);
        assertThat(shop.available("MUG")).isEqualTo(12);
    }

    @Test
    void afterTheFirstSweepsEveryWalletHasLotsThatAddUpToItsBalance() {
        sweep();

        assertThat(Release.lines("tables/wallet"))
                .filteredOn(row -> row.path("type").asText().equals("wallet"))
                .map(row -> row.path("body"))
                .anyMatch(released -> released.path("balance").asLong() < 0)
                .allSatisfy(released -> {
                    String member =
                            "?buyerId=" + encoded(released.path("buyerId").asText());
                    List<JsonNode> entries = shop.list("/admin/wallet/entries" + member);
                    Reply wallet = shop.get("/admin/wallet" + member);
                    assertThat(entries).allMatch(entry -> entry.has("rewarded"));
                    assertThat(wallet.number("balance")).isEqualTo(sum(entries, "points"));
                    assertThat(wallet.number("purchased")).isEqualTo(sum(entries, "purchased"));
                    assertThat(sum(shop.list("/admin/wallet/lots" + member), "points"))
                            .isEqualTo(Math.max(0, wallet.number("balance")));
                });
    }

    private static long sum(List<JsonNode> items, String member) {
        return items.stream().mapToLong(item -> item.path(member).asLong()).sum();
    }

    private void sweep() {
        shop.stack.advance(Duration.ofMinutes(2));
    }

    private List<String> orderIds(String list) {
        return shop.list(list).stream()
                .map(item -> item.path("orderId").asText())
                .toList();
    }

    private Reply placeAsShop(String merchantOrderId) {
        return shop.operator.post("/admin/orders", "again-" + encoded(merchantOrderId), """
                {"buyerId":"someone","merchantOrderId":"%s",
                 "items":[{"sku":"TEA","name":"녹차","quantity":1,"unitPrice":12000}]}""".formatted(merchantOrderId));
    }

    private Reply repeat(JsonNode request, String principal) {
        return shop.stack
                .buyer(principal)
                .post(
                        request.path("target").asText(),
                        request.path("key").asText(),
                        request.path("body").asText());
    }

    /** The release gave Toss's word as {@code method}. That word is {@code methodName}, beside the method's code. */
    private static JsonNode withMethodsByCode(JsonNode reply) {
        return Json.tree(reply.toString()
                .replace("\"method\":\"카드\"", "\"method\":\"CARD\",\"methodName\":\"카드\"")
                .replace("\"method\":\"해외간편결제\"", "\"method\":\"EASY_PAY\",\"methodName\":\"해외간편결제\""));
    }

    /** A list may have gained items, so each of the old ones is looked for among all of them. */
    private static List<String> lost(JsonNode before, JsonNode after) {
        if (before.size() > 1 || !before.has("items")) {
            return Leaves.lost(before, after);
        }
        return before.path("items")
                .valueStream()
                // A SKU in another spelling has moved, which is tested by itself.
                .filter(item -> Normalizer.isNormalized(item.path("sku").asText(), Normalizer.Form.NFC))
                .filter(item -> after.path("items")
                        .valueStream()
                        .noneMatch(candidate -> Leaves.lost(item, candidate).isEmpty()))
                .map(item -> "has no " + item)
                .toList();
    }

    private List<List<Row>> tables() {
        return Release.TABLES.stream()
                .map(table -> shop.stack.cloud().table(table).rows())
                .toList();
    }
}
