package dev.hanbeon.wallet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulators.stores.AppStoreSimulator;
import dev.hanbeon.simulators.stores.AppleKeys;
import dev.hanbeon.simulators.stores.GoogleKeys;
import dev.hanbeon.simulators.stores.StoreKeys;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every test here must leave the table as it was. */
class BadInputTest {
    private static final StoreKeys FORGED_KEYS = Shop.KEYS.untrusted();

    private final Shop shop = new Shop();
    private final String googleReceipt = shop.buy(Platform.GOOGLE, "kim", 1);
    private final String appleReceipt = shop.buy(Platform.APPLE, "kim", 1);
    private final List<Row> before = shop.harness.rows();

    @AfterEach
    void nothingChanged() {
        assertThat(shop.harness.rows()).isEqualTo(before);
    }

    static Stream<String> junk() {
        return Stream.of(
                " ",
                "a",
                "a.b.c",
                "e30.e30.",
                "bnVsbA.bnVsbA.AA",
                "..",
                "../x",
                "a?b#c",
                "한\u0000",
                "x".repeat(1400),
                "x".repeat(200_000),
                encode("[".repeat(20_000)) + ".e30.AA",
                encode("{\"alg\":\"ES256\",\"x5c\":[1,null,{}]}") + ".e30.AA",
                nestedCertificate(2_500),
                nestedCertificate(18_000),
                encode("{\"alg\":\"RS256\"}") + "." + encode("{\"a\":" + "[".repeat(2000)) + ".AA",
                encode("{\"alg\":\"ES256\"}") + "." + encode("{\"a\":" + "[".repeat(990) + "]".repeat(990) + "}")
                        + ".AA");
    }

    /** A certificate that is one ASN.1 sequence of indefinite length inside another. */
    private static String nestedCertificate(int levels) {
        String certificate = Base64.getEncoder().encodeToString(HexFormat.of().parseHex("3080".repeat(levels)));
        return encode("{\"alg\":\"ES256\",\"x5c\":[\"" + certificate + "\",\"AA==\",\"AA==\"]}") + ".e30.AA";
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("junk")
    void junkIsRefusedEverywhere(String junk) {
        for (Platform platform : Platform.values()) {
            shop.charge("kim", platform, junk).expect(ErrorCode.RECEIPT_INVALID);
            shop.notify(platform, new StoreWebhook("", Map.of(), junk)).expect(401);
        }
        shop.notify(Platform.APPLE, signed(junk)).expect(401);
        shop.notify(Platform.GOOGLE, pushWith(junk)).expect(401);
        shop.notify(
                        Platform.GOOGLE,
                        new StoreWebhook(
                                "", shop.google.testNotification(Shop.BUNDLE).headers(), pushOf(junk)))
                .expect(200);
    }

    @ParameterizedTest
    @EnumSource
    void anOversizedBodyIsRefused(Platform platform) {
        shop.charge("kim", platform, "x".repeat(300_000)).expect(413);
        shop.notify(platform, signed("x".repeat(300_000))).expect(413);
    }

    @Test
    void onlyApplesChainOurBundleAndARealEnvironmentPass() {
        AppStoreSimulator forger = new AppStoreSimulator(shop.harness.clock(), 2, FORGED_KEYS, Set.of());
        String forged = forger.purchase(Shop.BUNDLE, Shop.PRODUCT, 1, shop.tokenOf("kim"));
        String foreign = shop.apple.purchase("com.example.other", Shop.PRODUCT, 1, shop.tokenOf("kim"));
        String[] parts = appleReceipt.split("\\.", -1);
        List<String> receipts = List.of(
                forged,
                foreign,
                parts[0] + "." + encode(transaction().put("quantity", 9).toString()) + "." + parts[2],
                encode("{\"alg\":\"none\"}") + "." + parts[1] + ".",
                Shop.KEYS.apple().sign(transaction().put("environment", "Xcode")),
                Shop.KEYS.apple().sign(transaction().put("environment", "LocalTesting")));

        for (String receipt : receipts) {
            shop.charge("kim", Platform.APPLE, receipt).expect(ErrorCode.RECEIPT_INVALID);
            shop.notify(Platform.APPLE, genuineAround(receipt)).expect(401);
        }
        shop.notify(Platform.APPLE, forger.purchased(forged)).expect(401);
        shop.notify(Platform.APPLE, shop.apple.purchased(foreign)).expect(401);
        assertThat(shop.apple.calls()).isEmpty();
    }

    @Test
    void everyPartOfPubSubsTokenIsChecked() {
        Instant now = shop.harness.clock().instant();
        GoogleKeys keys = Shop.KEYS.google();
        String genuine = keys.pushToken(now, Map.of());
        List<String> tokens = new ArrayList<>(List.of(
                FORGED_KEYS.google().pushToken(now, Map.of()),
                keys.pushToken(now.minus(Duration.ofHours(2)), Map.of()),
                keys.pushToken(now.plus(Duration.ofHours(2)), Map.of()),
                genuine.substring(0, genuine.length() - 8),
                encode("{\"alg\":\"none\"}") + genuine.substring(genuine.indexOf('.'))));
        for (String claim : List.of("iss", "aud", "email", "email_verified", "exp", "iat")) {
            tokens.add(keys.pushToken(now, Map.of(claim, "other")));
            tokens.add(keys.pushToken(now, Collections.singletonMap(claim, null)));
        }
        tokens.add(keys.pushToken(now, Map.of("email_verified", false)));
        tokens.add(keys.pushToken(now, Map.of("deep", Json.tree("[".repeat(900) + "]".repeat(900)))));

        tokens.forEach(token -> shop.notify(Platform.GOOGLE, pushWith(token)).expect(401));
    }

    @Test
    void onlyOurOwnAccountsTokenForAnotherAudienceRaisesTheAlarm() {
        Instant now = shop.harness.clock().instant();
        Map<String, Object> elsewhere = Map.of("aud", "https://mistyped.example");

        shop.notify(Platform.GOOGLE, pushWith(FORGED_KEYS.google().pushToken(now, elsewhere)))
                .expect(401);
        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "google"))
                .isEmpty();
        shop.notify(Platform.GOOGLE, pushWith(Shop.KEYS.google().pushToken(now, elsewhere)))
                .expect(401);
        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "google"))
                .hasSize(1);
    }

    @Test
    void aPushThatCannotBeCheckedAsksForARetry() {
        shop.takeDown(Platform.GOOGLE, StoreOperation.SIGNING_KEYS);

        shop.notify(Platform.GOOGLE, shop.google.purchased(googleReceipt)).expect(503);
    }

    @ParameterizedTest
    @EnumSource
    void aWebhookThatCannotBeMadeDurableAsksForARetry(Platform platform) {
        IntStream.range(0, 40).forEach(i -> shop.harness.store().onNextCommit((writes, real) -> CommitResult.BUSY));

        shop.notify(
                        platform,
                        shop.store(platform).purchased(platform == Platform.GOOGLE ? googleReceipt : appleReceipt))
                .expect(503);
    }

    @Test
    void aGenuineKindThatWeDoNotUseGets200() {
        String subscription = Shop.KEYS.apple().sign(transaction().put("type", "Auto-Renewable Subscription"));

        Stream.of(
                        shop.google.testNotification(Shop.BUNDLE),
                        shop.google.subscriptionNotification(Shop.BUNDLE),
                        shop.google.testNotification("com.example.other"))
                .forEach(webhook -> shop.notify(Platform.GOOGLE, webhook).expect(200));
        Stream.of(
                        shop.apple.testNotification(Shop.BUNDLE),
                        shop.apple.testNotification(Shop.BUNDLE, true),
                        shop.apple.refundDeclined(appleReceipt),
                        shop.apple.consumptionRequest(appleReceipt),
                        genuineAround(subscription))
                .forEach(webhook -> shop.notify(Platform.APPLE, webhook).expect(200));
        shop.charge("kim", Platform.APPLE, subscription).expect(ErrorCode.RECEIPT_INVALID);
    }

    @Test
    void aWrongSecretRaisesTheAlarmAndAsksTheStoreToRetry() {
        shop.configure(secret -> secret.remove("sandboxPurchases"));

        shop.charge("kim", Platform.GOOGLE, googleReceipt).expect(ErrorCode.WALLET_MISCONFIGURED);
        shop.notify(Platform.APPLE, shop.apple.purchased(appleReceipt)).expect(503);
        shop.harness.sweep();

        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "wallet"))
                .hasSize(4);
    }

    private ObjectNode transaction() {
        return (ObjectNode) Json.tree(
                new String(Base64.getUrlDecoder().decode(appleReceipt.split("\\.", -1)[1]), UTF_8));
    }

    private StoreWebhook genuineAround(String transaction) {
        ObjectNode payload = Json.object()
                .put("notificationType", "ONE_TIME_CHARGE")
                .put("signedDate", shop.harness.clock().millis());
        payload.putObject("data")
                .put("bundleId", Shop.BUNDLE)
                .put("appAppleId", AppleKeys.appAppleId(Shop.BUNDLE))
                .put("environment", "Production")
                .put("signedTransactionInfo", transaction);
        return signed(Shop.KEYS.apple().sign(payload));
    }

    private StoreWebhook pushWith(String token) {
        return new StoreWebhook(
                "",
                Map.of("Authorization", "Bearer " + token),
                shop.google.purchased(googleReceipt).body());
    }

    private static String pushOf(String data) {
        ObjectNode push = Json.object();
        push.putObject("message").put("data", data);
        return push.toString();
    }

    private static StoreWebhook signed(String payload) {
        return new StoreWebhook(
                "", Map.of(), Json.object().put("signedPayload", payload).toString());
    }

    private static String encode(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }
}
