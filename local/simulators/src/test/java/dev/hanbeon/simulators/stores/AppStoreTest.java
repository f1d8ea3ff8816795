package dev.hanbeon.simulators.stores;

import static dev.hanbeon.simulators.stores.Fixture.APP;
import static dev.hanbeon.simulators.stores.Fixture.FORGED_KEYS;
import static dev.hanbeon.simulators.stores.Fixture.KEYS;
import static dev.hanbeon.simulators.stores.Fixture.MEMBER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.apple.itunes.storekit.client.APIException;
import com.apple.itunes.storekit.client.AppStoreServerAPIClient;
import com.apple.itunes.storekit.model.Environment;
import com.apple.itunes.storekit.model.JWSTransactionDecodedPayload;
import com.apple.itunes.storekit.model.NotificationHistoryRequest;
import com.apple.itunes.storekit.model.ResponseBodyV2DecodedPayload;
import com.apple.itunes.storekit.verification.SignedDataVerifier;
import com.apple.itunes.storekit.verification.VerificationException;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judged by Apple's own verifier and client. */
class AppStoreTest {
    private final Fixture clock = new Fixture();
    private final SignedDataVerifier verifier = verifier(Environment.PRODUCTION);
    private AppStoreSimulator apple;
    private StoreServer server;

    @BeforeEach
    void start() {
        apple = new AppStoreSimulator(clock, 1, KEYS, Set.of());
        server = StoreServer.start(new GooglePlaySimulator(clock, 1, KEYS, Set.of()), apple);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theVerifierAcceptsOursAndRefusesForgeries() throws Exception {
        String receipt = apple.purchase(APP, "gems", 3, MEMBER);
        var bought = verifier.verifyAndDecodeTransaction(receipt);
        assertThat(bought.getQuantity()).isEqualTo(3);
        assertThat(bought.getAppAccountToken()).hasToString(MEMBER);
        assertThat(decode(apple.testNotification(APP)).getRawNotificationType()).isEqualTo("TEST");

        AppStoreSimulator forger = new AppStoreSimulator(clock, 1, FORGED_KEYS, Set.of());
        String forged = forger.purchase(APP, "gems", 3, MEMBER);
        String underOurChain = receipt.substring(0, receipt.indexOf('.')) + forged.substring(forged.indexOf('.'));
        for (String bad : List.of(forged, underOurChain)) {
            assertThatThrownBy(() -> verifier.verifyAndDecodeTransaction(bad))
                    .isInstanceOf(VerificationException.class);
        }
        assertThatThrownBy(() -> decode(forger.purchased(forged))).isInstanceOf(VerificationException.class);
    }

    @Test
    void theSameSeedsGiveTheSameBytes() {
        assertThat(new AppStoreSimulator(clock, 1, StoreKeys.mint(1), Set.of()).purchase(APP, "gems", 1, null))
                .isEqualTo(apple.purchase(APP, "gems", 1, null));
    }

    @Test
    void refundsAndTheirReversalAreOrderedBySignedDate() throws Exception {
        String receipt = apple.purchase(APP, "gems", 1, MEMBER);
        var part = inside(apple.refundedInPart(receipt, 25_000), "REFUND");
        var whole = inside(apple.refunded(receipt), "REFUND");
        var late = inside(apple.purchased(receipt), "ONE_TIME_CHARGE");
        assertThat(apple.lookUp(receipt).state()).isEqualTo(StorePurchase.State.REFUNDED);
        var reversed = inside(apple.reversed(receipt), "REFUND_REVERSED");

        assertThat(Stream.of(late, part, whole, reversed).map(t -> t.getRevocationPercentage()))
                .containsExactly(null, 25_000, 100_000, null);
        assertThat(Stream.of(late, part, whole, reversed).map(t -> t.getSignedDate()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(inside(apple.refundDeclined(receipt), "REFUND_DECLINED").getRevocationDate())
                .isNull();
        assertThat(inside(apple.consumptionRequest(receipt), "CONSUMPTION_REQUEST")
                        .getRevocationDate())
                .isNull();
    }

    @Test
    void aPendingSandboxPurchaseExistsOnlyOncePaidAndOnlyInTheSandbox() throws Exception {
        String placeholder = apple.purchase(APP, "gems", 1, null, true, true);
        String id = apple.lookUp(placeholder).id();
        var sandbox = client(KEYS, server.appleSandboxUrl());
        assertRefused(() -> sandbox.getTransactionInfo(id), 404, 4040010L);

        apple.purchased(placeholder);
        for (String signed : List.of(
                apple.currentReceipt(placeholder),
                sandbox.getTransactionInfo(id).getSignedTransactionInfo())) {
            assertThat(verifier(Environment.SANDBOX)
                            .verifyAndDecodeTransaction(signed)
                            .getTransactionId())
                    .isEqualTo(id);
        }
        assertRefused(() -> client(KEYS, server.url()).getTransactionInfo(id), 404, 4040010L);
        assertRefused(() -> client(FORGED_KEYS, server.url()).getTransactionInfo(id), 401, null);
        apple.setReleased(false);
        assertRefused(() -> client(KEYS, server.url()).getTransactionInfo(id), 401, null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void historyPagesThroughWhatWasNotDelivered(boolean newestFirst) throws Exception {
        server.close();
        apple = new AppStoreSimulator(clock, 1, KEYS, newestFirst ? Set.of(StoreQuirk.HISTORY_NEWEST_FIRST) : Set.of());
        server = StoreServer.start(new GooglePlaySimulator(clock, 1, KEYS, Set.of()), apple);
        var sent = Stream.generate(() -> apple.testNotification(APP)).limit(23).toList();
        apple.testNotification("com.example.other");
        apple.answered(sent.get(5), 200);
        apple.answered(sent.get(6), 503);
        apple.limitCallsAnHour(3);
        var client = client(KEYS, server.url());
        long now = clock.millis();
        var search =
                new NotificationHistoryRequest().startDate(now).endDate(now + 1).onlyFailures(true);

        var first = client.getNotificationHistory(null, search);
        var second = client.getNotificationHistory(first.getPaginationToken(), search);
        assertThat(first.getNotificationHistory()).hasSize(20);
        assertThat(second.getNotificationHistory()).hasSize(2);
        assertThat(second.getHasMore()).isFalse();
        assertThat(sent.get(newestFirst ? 22 : 0).body())
                .contains(first.getNotificationHistory().get(0).getSignedPayload());
        assertRefused(() -> client.getNotificationHistory(null, search.startDate(0L)), 400, 4000012L);
        assertRefused(() -> client.getNotificationHistory(null, search), 429, 4290000L);
    }

    private static void assertRefused(ThrowingCallable call, int status, Long code) {
        assertThatThrownBy(call).isInstanceOfSatisfying(APIException.class, refusal -> {
            assertThat(refusal.getHttpStatusCode()).isEqualTo(status);
            assertThat(refusal.getRawApiError()).isEqualTo(code);
        });
    }

    private JWSTransactionDecodedPayload inside(StoreWebhook webhook, String type) throws Exception {
        var notification = decode(webhook);
        assertThat(notification.getRawNotificationType()).isEqualTo(type);
        return verifier.verifyAndDecodeTransaction(notification.getData().getSignedTransactionInfo());
    }

    private ResponseBodyV2DecodedPayload decode(StoreWebhook webhook) throws Exception {
        return verifier.verifyAndDecodeNotification(
                Jws.parse(webhook.body()).path("signedPayload").asText());
    }

    private static SignedDataVerifier verifier(Environment environment) {
        return new SignedDataVerifier(
                Set.of(new ByteArrayInputStream(KEYS.apple().rootCertificate())),
                APP,
                AppleKeys.appAppleId(APP),
                environment,
                false);
    }

    private static AppStoreServerAPIClient client(StoreKeys keys, URI address) {
        // A captured variable, unlike a field, is set before the super constructor asks for the address.
        return new AppStoreServerAPIClient(
                keys.apple().inAppPurchaseKeyPem(),
                AppleKeys.KEY_ID,
                AppleKeys.ISSUER_ID,
                APP,
                Environment.PRODUCTION) {
            @Override
            protected String getUrlForEnvironment(Environment environment) {
                return address.toString();
            }
        };
    }
}
