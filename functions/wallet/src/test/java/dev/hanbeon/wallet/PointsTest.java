package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Contracts;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PointsTest {
    private final Shop shop = new Shop();

    @Test
    void theDescriptionHasExactlyTheRoutes() {
        Contracts.checkRoutes(WalletService.DECLARATION);
    }

    @Test
    void aMembersAccountTokenIsAStableUuidOfTheirOwn() {
        String token = shop.tokenOf("kim");
        shop.move("kim", "grants", 5);

        assertThat(UUID.fromString(token).version()).isEqualTo(4);
        assertThat(shop.operator.get("/admin/wallets/kim").text("storeAccountToken"))
                .isEqualTo(token)
                .isNotEqualTo(shop.tokenOf("lee"));
    }

    @Test
    void aRefundOfSpentPointsStopsSpendingUntilTheBalanceRecovers() {
        String receipt = shop.buy(Platform.APPLE, "kim", 1);
        shop.charge("kim", Platform.APPLE, receipt);
        shop.move("kim", "spends", 80).expect(201);
        shop.price(Shop.PRODUCT, 999);

        shop.notify(Platform.APPLE, shop.apple.refunded(receipt));

        assertThat(shop.move("kim", "spends", 1)
                        .expect(ErrorCode.INSUFFICIENT_POINTS)
                        .number("balance"))
                .isEqualTo(-80);
        assertThat(shop.operator.get("/admin/wallets?status=NEGATIVE").text("items/0/buyerId"))
                .isEqualTo("kim");
        shop.move("kim", "grants", 81);
        assertThat(shop.move("kim", "spends", 1).expect(201).number("balance")).isZero();
    }

    @Test
    void aLookupThatWasOvertakenByAReversalTakesNothing() {
        String receipt = shop.buy(Platform.APPLE, "kim", 1);
        shop.charge("kim", Platform.APPLE, receipt);
        shop.duringNextLookup.set(
                () -> shop.notify(Platform.APPLE, shop.apple.reversed(receipt)).expect(200));

        shop.notify(Platform.APPLE, shop.apple.refunded(receipt)).expect(200);
        shop.timersAfter(Duration.ofMinutes(1));

        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
    }

    @ParameterizedTest
    @EnumSource
    void aRefundDuringTheAppsLookupLeavesNothingToGrant(Platform platform) {
        String receipt = shop.buy(platform, "kim", 1);
        shop.duringNextLookup.set(() ->
                shop.notify(platform, shop.store(platform).refunded(receipt)).expect(200));

        shop.charge("kim", platform, receipt).expect(ErrorCode.PURCHASE_REFUNDED);

        assertThat(shop.entries("kim")).isEmpty();
    }

    @Test
    void anOvertakenAnswerThatShowsARefundStillKeepsAWaitingPurchaseFromBeingGranted() {
        String receipt = shop.buy(Platform.APPLE, null, 1);
        shop.notify(Platform.APPLE, shop.apple.purchased(receipt)).expect(200);
        StoreWebhook refund = shop.apple.refunded(receipt);
        shop.duringNextLookup.set(() -> notifyWithoutLookup(Platform.APPLE, refund));

        shop.charge("kim", Platform.APPLE, receipt).expect(202);
        shop.timersAfter(Duration.ofMinutes(1));

        assertThat(shop.entries("kim")).isEmpty();
        shop.charge("kim", Platform.APPLE, receipt).expect(ErrorCode.PURCHASE_REFUNDED);
    }

    @Test
    void aRefundThatIsAnnouncedDuringTheLookupBeforeConsumingIsStillTakenBack() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 4);
        shop.charge("kim", Platform.GOOGLE, receipt).expect(201);
        shop.duringNextLookup.set(() -> notifyWithoutLookup(Platform.GOOGLE, shop.google.refundedInPart(receipt, 1)));

        shop.timersAfter(Duration.ofMinutes(1));
        shop.timersAfter(Duration.ofMinutes(1));

        assertThat(shop.entries("kim")).containsExactly("PURCHASE 400", "REFUND -100");
    }

    private void notifyWithoutLookup(Platform platform, StoreWebhook webhook) {
        shop.takeDown(platform, StoreOperation.GET_PURCHASE);
        shop.notify(platform, webhook).expect(200);
        shop.store(platform).clearFaults();
    }

    @Test
    void grantsAndSpendsHaveKeysOfTheirOwn() {
        Reply first = shop.move("kim", "grants", 50, "once").expect(201);

        assertThat(shop.move("kim", "grants", 50, "once")).isEqualTo(first);
        shop.move("kim", "spends", 50, "once").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        shop.move("lee", "grants", 50, "once").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        shop.move("kim", "spends", -1).expect(ErrorCode.INVALID_REQUEST);
        assertThat(shop.entries("kim")).containsExactly("GRANT 50");
    }

    @Test
    void historiesArePagedAndKeepWherePointsCameFrom() {
        shop.move("kim", "grants", 5);
        shop.operator
                .post(
                        "/admin/wallets/kim/charges",
                        Shop.claim(Platform.APPLE, shop.buy(Platform.APPLE, "kim", 1))
                                .toString())
                .expect(201);
        Caller kim = shop.harness.buyer("kim");

        Reply newest = kim.get("/v1/wallet/entries?limit=1");
        Reply oldest = kim.get("/v1/wallet/entries?cursor=" + newest.text("next"));

        assertThat(Stream.of("kind", "app", "platform", "environment", "paid/milliunits", "paid/currency")
                        .map(field -> newest.text("items/0/" + field)))
                .containsExactly("PURCHASED", "shop", "apple", "PRODUCTION", "1100000", "KRW");
        assertThat(oldest.text("items/0/kind")).isEqualTo("REWARDED");
        assertThat(newest.json().toString()
                        + oldest.json()
                        + kim.get("/v1/wallet/purchases").json())
                .doesNotContain(ServiceHarness.OPERATOR);
        assertThat(shop.operator.get("/admin/wallets/kim/entries").text("items/0/audit/principal"))
                .isEqualTo(ServiceHarness.OPERATOR);
        assertThat(kim.get("/v1/wallet/purchases").number("items/0/points")).isEqualTo(100);
        assertThat(shop.harness.buyer("lee").get("/v1/wallet/purchases").json().path("items"))
                .isEmpty();
        assertThat(shop.operator.get("/admin/wallet/products").json().at("/items/0"))
                .isEqualTo(shop.operator
                        .get("/admin/wallet/products/" + Shop.PRODUCT)
                        .json());
    }

    @ParameterizedTest
    @EnumSource
    void severalAppsShareOneWalletAndMustBeNamed(Platform platform) {
        shop.configure(secret -> secret.withArrayProperty("apps").add(Shop.app("comics", "com.example.comics")));
        String receipt = shop.store(platform).purchase("com.example.comics", Shop.PRODUCT, 1, shop.tokenOf("kim"));

        assertThat(shop.charge("kim", platform, receipt).expect(400).text("field"))
                .isEqualTo("app");
        // Google's token does not say whose it is until the right app has asked.
        shop.charge("kim", Shop.claim(platform, receipt).put("app", "shop"))
                .expect(platform == Platform.GOOGLE ? 422 : 409);
        shop.notify(platform, shop.store(platform).purchased(receipt)).expect(200);
        shop.charge("kim", Shop.claim(platform, receipt).put("app", "shop")).expect(ErrorCode.PURCHASE_CONFLICT);
        shop.charge("kim", Shop.claim(platform, receipt).put("app", "comics")).expect(201);

        assertThat(shop.charge(
                                "kim",
                                Shop.claim(platform, shop.buy(platform, "kim", 1))
                                        .put("app", "shop"))
                        .number("balance"))
                .isEqualTo(200);
    }

    @ParameterizedTest
    @EnumSource
    void sandboxPurchasesFollowTheSettingAndAreMarked(Platform platform) {
        String receipt = shop.store(platform).purchase(Shop.BUNDLE, Shop.PRODUCT, 1, shop.tokenOf("kim"), false, true);

        shop.notify(platform, shop.store(platform).purchased(receipt)).expect(200);
        shop.charge("kim", platform, receipt).expect(ErrorCode.SANDBOX_REFUSED);
        assertThat(shop.balance("kim")).isZero();

        shop.configure(secret -> secret.put("sandboxPurchases", "grant"));
        shop.charge("kim", platform, receipt).expect(201);
        assertThat(shop.operator.get("/admin/wallets/kim/entries").text("items/0/environment"))
                .isEqualTo("SANDBOX");
    }
}
