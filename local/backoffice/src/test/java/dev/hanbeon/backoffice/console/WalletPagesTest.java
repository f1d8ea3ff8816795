package dev.hanbeon.backoffice.console;

import static dev.hanbeon.client.ApiConnection.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.scenarios.HttpWorld;
import java.net.BindException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Members and their purchases, against the stack with its simulated stores. */
class WalletPagesTest {
    private static HttpWorld world;
    private static Visitor visitor;

    @BeforeAll
    static void start() throws BindException {
        world = new HttpWorld(Services.EVERYTHING, EmbeddedBackend::start, Faults.NONE);
        InstantSource clock =
                () -> Instant.parse(world.local().get("/local/health").text("now"));
        visitor = new Visitor(new Console(HanbeonClient.local(world.url()), clock, null));
        world.operator().put("/admin/wallet/products/gems", "{\"points\":100}").expect(200);
    }

    @AfterAll
    static void stop() {
        visitor.close();
        world.close();
    }

    @Test
    void theGeneralFormShowsAProductsPointsBeforeItReplacesThem() {
        String route = "/admin/wallet/products/coins";
        world.operator().put(route, "{\"points\":100}").expect(200);

        Visitor.Seen asked =
                visitor.open("/console/do/set-points").send("productId", "coins", "points", "1,000", "reason", "Why");
        assertThat(asked.text(".notice")).contains("worth 100 points now");
        assertThat(world.operator().get(route).number("points")).isEqualTo(100);

        asked.sendAndSucceed();
        assertThat(world.operator().get(route).number("points")).isEqualTo(1_000);
    }

    @Test
    void theMonthShowsThePointsThatAreOwed() {
        world.operator()
                .post("/admin/wallets/park/grants", "month", "{\"points\":7000000,\"actor\":\"a\",\"reason\":\"r\"}")
                .expect(201);

        assertThat(visitor.open("/console/month").text())
                .contains("Points that the shop owes")
                .containsPattern("Rewarded 0 7,0\\d\\d,\\d{3} ");
    }

    @Test
    void aMistypedMemberIsQuestionedAndCanBeCorrected() {
        world.buyer("lee").get("/v1/wallet").expect(200);

        Visitor.Seen asked = ownerless("gems").press("Assign").send("member", "Lee", "reason", "Why");
        assertThat(asked.text(".notice")).contains("No such wallet yet");
        assertThat(visitor.open("/console/wallets").text()).doesNotContain("Lee");

        asked.sendAndSucceed().press("Move to another member").sendAndSucceed("member", "lee", "reason", "A typo");
        assertThat(List.of("Lee", "lee").stream().map(WalletPagesTest::balance)).containsExactly(0L, 100L);
    }

    @Test
    void aDismissedPurchaseCanStillBeAssignedAndPriced() {
        world.buyer("kim").get("/v1/wallet").expect(200);

        ownerless("stars")
                .press("Dismiss")
                .sendAndSucceed("reason", "Nobody asked")
                .press("Assign")
                .sendAndSucceed("member", "kim", "reason", "Asked")
                .press("Dismiss")
                .sendAndSucceed("reason", "Unknown")
                .press("Set points")
                .sendAndSucceed("points", "70", "reason", "Known");
        world.advance(Duration.ofMinutes(5));

        assertThat(balance("kim")).isEqualTo(70);
    }

    @Test
    void searchFindsAStoresOrderAndAMemberWhoseFirstPurchaseIsStuck() {
        String member = "park/1?#%";
        String purchaseId = buy(member, "unpriced");
        String storeOrderId =
                world.operator().get("/admin/wallet/purchases/" + purchaseId).text("storeOrderId");

        assertThat(visitor.open(path("/console/search?q={}", storeOrderId)).url.getPath())
                .endsWith(purchaseId);
        assertThat(visitor.open(path("/console/search?q={}", member)).text()).contains(purchaseId, "Unknown product");
    }

    @Test
    void everyPurchaseOfAMemberCanBeReachedAndWhatSupportTakesIsNotCalledSpent() {
        for (int purchase = 0; purchase < 51; purchase++) {
            buy("choi", "gems");
        }

        Visitor.Seen wallet = visitor.open("/console/wallet?member=choi")
                .press("Take points")
                .sendAndSucceed("points", "20", "reason", "Why");

        assertThat(wallet.text()).contains("Deducted").doesNotContain("Spent");
        assertThat(wallet.press("All of this member’s purchases")
                        .press("Next page")
                        .html
                        .select("tbody tr"))
                .hasSize(1);
    }

    @Test
    void lotsShowWhenTheyExpireAndADeductionIsUndoneOnce() {
        for (int purchase = 0; purchase < 10; purchase++) {
            buy("han", "gems");
        }
        Visitor.Seen wallet = visitor.open("/console/wallet?member=han")
                .press("Give points")
                .sendAndSucceed("points", "30", "expiresAt", "2099-01-01T00:00", "reason", "Welcome")
                .press("Take points")
                .sendAndSucceed("points", "20", "reason", "A slip");
        assertThat(wallet.text()).contains("1,010 points (1,000 purchased, 10 rewarded)", "2099");

        Visitor.Seen undone = wallet.press("Undo").sendAndSucceed("reason", "Sorry");

        assertThat(undone.text()).contains("30 rewarded", "Undone by entry 13");
        assertThat(undone.html.select("a[href*=reverse-spend]")).isEmpty();
        assertThat(undone.press("All of this member’s lots").html.select("tbody tr"))
                .hasSize(11);
    }

    private static long balance(String member) {
        return world.buyer(member).get("/v1/wallet").number("balance");
    }

    private static String receipt(String platform, String productId) {
        return world.local()
                .post("/local/stores/" + platform + "/purchases", Json.write(Map.of("productId", productId)))
                .expect(201)
                .text("receipt");
    }

    private static String buy(String member, String productId) {
        Map<String, String> charge =
                Map.of("platform", "google", "productId", productId, "receipt", receipt("google", productId));
        return world.buyer(member)
                .post("/v1/wallet/charges", Json.write(charge))
                .text("purchaseId");
    }

    private static Visitor.Seen ownerless(String productId) {
        Map<String, String> news = Map.of("receipt", receipt("apple", productId), "type", "purchased");
        world.local()
                .post("/local/stores/apple/notifications", Json.write(news))
                .expect(200);
        String purchaseId =
                world.operator().get("/admin/wallet/purchases?status=OWNERLESS").text("items/0/purchaseId");
        return visitor.open("/console/wallets/purchases/" + purchaseId);
    }
}
