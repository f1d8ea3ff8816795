package dev.hanbeon.wallet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.provider.Platform;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Support finds a member or a purchase by whatever it was told, and can take back its own mistakes. */
class SupportDeskTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final String WHY = "{\"actor\":\"ops\",\"reason\":\"ticket 7\"}";

    private final Shop shop = new Shop();

    @Test
    void aMemberWhoseIdCannotBeInAPathIsServedByQuery() {
        String member = "tenant/7?#%";
        String query = "?buyerId=" + URLEncoder.encode(member, UTF_8);
        String receipt = shop.buy(Platform.GOOGLE, null, 1);

        shop.operator
                .post(
                        "/admin/wallet/charges" + query,
                        Shop.claim(Platform.GOOGLE, receipt).toString())
                .expect(201);
        shop.operator
                .post("/admin/wallet/grants" + query, "a", with("points", 30))
                .expect(201);
        shop.operator
                .post("/admin/wallet/spends" + query, "b", with("points", 5))
                .expect(201);

        assertThat(shop.balance(member)).isEqualTo(125);
        assertThat(shop.operator.get("/admin/wallet" + query).number("balance")).isEqualTo(125);
        assertThat(items("/admin/wallet/entries" + query)).hasSize(3);
        assertThat(items("/admin/wallet/purchases" + query)).hasSize(1);
    }

    @Test
    void aKeyThatGaveOneMemberPointsIsNoAnswerForAnother() {
        shop.operator
                .post("/admin/wallet/grants?buyerId=kim", "k", with("points", 30))
                .expect(201);

        shop.operator
                .post("/admin/wallet/grants?buyerId=lee", "k", with("points", 30))
                .expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
    }

    @Test
    void askingWhetherAMemberHasAWalletMakesNone() {
        shop.tokenOf("lee");

        assertThat(items("/admin/wallets?buyerId=Lee")).isEmpty();
        assertThat(items("/admin/wallets?buyerId=lee")).hasSize(1);
        assertThat(items("/admin/wallets")).hasSize(1);
        shop.operator.get("/admin/wallets?buyerId=lee&status=GOOD").expect(ErrorCode.INVALID_REQUEST);
    }

    @ParameterizedTest
    @EnumSource
    void aPurchaseIsFoundByTheNumberOnItsReceipt(Platform platform) {
        String id = ownerless(platform, 1);
        String number = shop.operator.get("/admin/wallet/purchases/" + id).text("storeOrderId");

        assertThat(items("/admin/wallet/purchases?storeOrderId=" + number).findValuesAsText("purchaseId"))
                .containsExactly(id);
        assertThat(items("/admin/wallet/purchases?storeOrderId=" + number + "0"))
                .isEmpty();
    }

    @Test
    void aFirstPurchaseThatIsStuckIsListedForWhoeverPresentedItUntilTheStoreNamesAnother() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.takeDown(Platform.GOOGLE, StoreOperation.GET_PURCHASE);
        shop.charge("lee", Platform.GOOGLE, receipt).expect(202);

        assertThat(items("/admin/wallet/purchases?buyerId=lee")
                        .at("/0/handling/claimant")
                        .asText())
                .isEqualTo("lee");

        shop.google.clearFaults();
        shop.timersAfter(MINUTE);
        assertThat(items("/admin/wallet/purchases?buyerId=lee")).isEmpty();
        assertThat(items("/admin/wallet/purchases?buyerId=kim")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void aPurchaseAssignedToTheWrongMemberMovesOnceAndItsRefundFollowsIt(Platform platform) {
        String receipt = shop.buy(platform, null, 1);
        shop.notify(platform, shop.store(platform).purchased(receipt));
        String id = shop.ledger("OWNERLESS").at("/0/purchaseId").asText();
        shop.act(id, "assign", with("buyerId", "Lee")).expect(200);

        reassign(id, "Lee", "lee").expect(200);
        reassign(id, "Lee", "lee").expect(200);
        assertThat(reassign(id, "Lee", "kim")
                        .expect(ErrorCode.CHANGED_MEANWHILE)
                        .text("buyerId"))
                .isEqualTo("lee");
        shop.notify(platform, shop.store(platform).refunded(receipt));

        assertThat(shop.entries("Lee")).containsExactly("PURCHASE 100", "REASSIGNMENT -100");
        assertThat(shop.entries("lee")).containsExactly("REASSIGNMENT 100", "REFUND -100");
        assertThat(shop.entries("kim")).isEmpty();
    }

    @Test
    void aReassignmentMovesOnlyWhatTheStoreHasNotRefunded() {
        String receipt = shop.buy(Platform.GOOGLE, null, 4);
        shop.notify(Platform.GOOGLE, shop.google.purchased(receipt));
        String id = shop.ledger("OWNERLESS").at("/0/purchaseId").asText();
        shop.act(id, "assign", with("buyerId", "Lee")).expect(200);
        shop.notify(Platform.GOOGLE, shop.google.refundedInPart(receipt, 1));
        shop.move("Lee", "spends", 50).expect(201);

        reassign(id, "Lee", "lee").expect(200);

        assertThat(List.of(shop.balance("Lee"), shop.balance("lee"))).containsExactly(-50L, 300L);
    }

    @Test
    void aPurchaseThatItsMemberPresentedOrThatCarriesTheirTokenCannotBeMoved() {
        String presented = shop.charge("kim", Platform.GOOGLE, shop.buy(Platform.GOOGLE, null, 1))
                .text("purchaseId");
        String tokened = shop.operator
                .post(
                        "/admin/wallets/kim/charges",
                        Shop.claim(Platform.GOOGLE, shop.buy(Platform.GOOGLE, "kim", 1))
                                .put("reason", "ticket 7")
                                .toString())
                .text("purchaseId");

        reassign(presented, "kim", "lee").expect(ErrorCode.LEDGER_CONFLICT);
        reassign(tokened, "kim", "lee").expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(shop.balance("kim")).isEqualTo(200);
    }

    @Test
    void aDismissedOwnerlessPurchaseCanStillBeAssignedAndIsDismissedByOnePerson() {
        String id = ownerless(Platform.APPLE, 2);
        shop.act(id, "dismiss", WHY).expect(200);
        shop.act(id, "dismiss", WHY).expect(200);
        shop.act(id, "dismiss", WHY.replace("ops", "desk")).expect(ErrorCode.LEDGER_CONFLICT);

        shop.act(id, "assign", with("buyerId", "lee")).expect(200);

        assertThat(shop.balance("lee")).isEqualTo(200);
    }

    @Test
    void settingPointsGrantsEveryPurchaseThatWaitedThoughItWasDismissedOrGivenUp() {
        IntStream.range(0, 105).forEach(i -> shop.act(ownerless(Platform.GOOGLE, 1), "dismiss", WHY));
        shop.harness.clock().advance(MINUTE);
        shop.act(ofUnknownProduct("kim"), "dismiss", WHY).expect(200);
        ofUnknownProduct("lee");
        shop.timersAfter(Duration.ofDays(5));
        assertThat(shop.ledger("STALLED").at("/0/handling").has("nextTryAt")).isFalse();

        shop.price("new", 7);
        IntStream.range(0, 6).forEach(i -> shop.timersAfter(MINUTE));

        assertThat(List.of(shop.balance("kim"), shop.balance("lee"))).containsExactly(7L, 7L);
        assertThat(shop.harness.rows()).allMatch(row -> row.due() == null);
    }

    @Test
    void aPurchaseWhoseProductHasJustGotPointsIsNotDismissed() {
        String id = ofUnknownProduct("kim");
        shop.price("new", 7);

        shop.act(id, "dismiss", WHY).expect(ErrorCode.LEDGER_CONFLICT);

        shop.timersAfter(MINUTE);
        assertThat(shop.balance("kim")).isEqualTo(7);
    }

    @ParameterizedTest
    @EnumSource
    void anOwnerlessPurchaseThatAMemberPresentedDuringAnOutageIsNotDismissed(Platform platform) {
        String receipt = shop.buy(platform, null, 1);
        shop.notify(platform, shop.store(platform).purchased(receipt));
        shop.takeDown(platform, StoreOperation.GET_PURCHASE);
        String id = shop.charge("kim", platform, receipt).expect(202).text("purchaseId");

        shop.act(id, "dismiss", WHY).expect(ErrorCode.LEDGER_CONFLICT);

        shop.store(platform).clearFaults();
        shop.timersAfter(Duration.ofHours(1));
        assertThat(shop.balance("kim")).isEqualTo(100);
    }

    @Test
    void pointsAreNotSetOverAValueThatTheOperatorHasNotSeen() {
        String path = "/admin/wallet/products/" + Shop.PRODUCT;

        shop.operator.put(path, "{\"points\":1000,\"expectedVersion\":0}").expect(ErrorCode.CHANGED_MEANWHILE);
        assertThat(shop.operator.get(path).number("points")).isEqualTo(100);

        assertThat(shop.operator
                        .put(path, "{\"points\":1000,\"expectedVersion\":1}")
                        .number("version"))
                .isEqualTo(2);
    }

    @Test
    void aPurchaseThatFormat1LeftDismissedThoughItsProductHadPointsIsGrantedAfterTheUpgrade() {
        shop.act(ofUnknownProduct("kim"), "dismiss", WHY).expect(200);
        Audit by = new Audit("ops", null, null, shop.harness.clock().instant());
        shop.harness.seed(new WalletProduct("new", 7, by, null, null));

        IntStream.range(0, 4).forEach(i -> shop.timersAfter(MINUTE));

        assertThat(shop.balance("kim")).isEqualTo(7);
    }

    private String ownerless(Platform platform, int quantity) {
        shop.notify(platform, shop.store(platform).purchased(shop.buy(platform, null, quantity)));
        return shop.ledger("OWNERLESS").at("/0/purchaseId").asText();
    }

    private String ofUnknownProduct(String member) {
        String receipt = shop.apple.purchase(Shop.BUNDLE, "new", 1, shop.tokenOf(member));
        return shop.charge(member, Shop.claim(Platform.APPLE, receipt).put("productId", "new"))
                .expect(202)
                .text("purchaseId");
    }

    private Reply reassign(String id, String from, String to) {
        return shop.act(id, "reassign", with("buyerId", to).replace("{", "{\"fromBuyerId\":\"" + from + "\","));
    }

    private JsonNode items(String list) {
        return shop.operator.get(list).expect(200).json().path("items");
    }

    private static String with(String name, Object value) {
        return WHY.replace("{", "{\"" + name + "\":" + (value instanceof String ? "\"" + value + "\"" : value) + ",");
    }
}
