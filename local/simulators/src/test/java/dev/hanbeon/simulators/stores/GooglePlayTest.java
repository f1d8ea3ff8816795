package dev.hanbeon.simulators.stores;

import static dev.hanbeon.simulators.stores.Fixture.APP;
import static dev.hanbeon.simulators.stores.Fixture.FORGED_KEYS;
import static dev.hanbeon.simulators.stores.Fixture.KEYS;
import static dev.hanbeon.simulators.stores.Fixture.MEMBER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.api.client.http.javanet.NetHttpTransport;
import com.google.api.client.json.gson.GsonFactory;
import com.google.api.services.androidpublisher.AndroidPublisher;
import com.google.auth.http.HttpCredentialsAdapter;
import com.google.auth.oauth2.OAuth2Credentials;
import com.google.auth.oauth2.ServiceAccountCredentials;
import com.google.auth.oauth2.TokenVerifier;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GooglePlayTest {
    private final Fixture clock = new Fixture();
    private GooglePlaySimulator google = new GooglePlaySimulator(clock, 1, KEYS, Set.of());

    @Test
    void googlesClientReadsConsumesAndListsRefunds() throws Exception {
        try (StoreServer server = serve()) {
            var purchases = client(KEYS, server).purchases();
            String token = google.purchase(APP, "gems", 3, MEMBER, true, false);
            assertThat(purchases.products().get(APP, "gems", token).execute().getPurchaseState())
                    .isEqualTo(2);
            assertThatThrownBy(() ->
                            purchases.products().consume(APP, "gems", token).execute())
                    .hasMessageContaining("invalidPurchaseState");
            google.purchased(token);
            purchases.products().consume(APP, "gems", token).execute();
            google.refundedInPart(token, 1);

            var read = purchases.productsv2().getproductpurchasev2(APP, token).execute();
            var offer = read.getProductLineItem().get(0).getProductOfferDetails();
            assertThat(read.getObfuscatedExternalAccountId()).isEqualTo(MEMBER);
            assertThat(offer.getRefundableQuantity()).isEqualTo(2);
            assertThat(offer.getConsumptionState()).isEqualTo("CONSUMPTION_STATE_CONSUMED");

            google.refunded(token);
            var list = purchases.voidedpurchases().list(APP).setMaxResults(1L);
            assertThat(list.execute().getTokenPagination()).isNull();
            var first = list.setIncludeQuantityBasedPartialRefund(true).execute();
            var second =
                    list.setToken(first.getTokenPagination().getNextPageToken()).execute();
            assertThat(first.getVoidedPurchases().get(0).getVoidedQuantity()).isEqualTo(1);
            assertThat(second.getVoidedPurchases().get(0).getVoidedQuantity()).isNull();
            assertThatThrownBy(() -> client(FORGED_KEYS, server)
                            .purchases()
                            .products()
                            .get(APP, "gems", token)
                            .execute())
                    .hasMessageContaining("invalid_grant");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v3"})
    void googlesVerifierAcceptsOurPushesForAnHourAndRefusesForgeries(String version) throws Exception {
        try (StoreServer server = serve()) {
            TokenVerifier verifier = TokenVerifier.newBuilder()
                    .setCertificatesLocation(server.url() + "/oauth2/" + version + "/certs")
                    .setAudience(GoogleKeys.PUSH_AUDIENCE)
                    .setIssuer("https://accounts.google.com")
                    .setClock(clock::millis)
                    .build();
            StoreWebhook push = google.testNotification(APP);
            assertThat(verifier.verify(jwt(push)).getPayload().get("email")).isEqualTo(GoogleKeys.PUSH_EMAIL);
            assertThatThrownBy(() -> verifier.verify(FORGED_KEYS.google().pushToken(clock.instant(), Map.of())))
                    .hasMessageContaining("signature");
            assertThatThrownBy(() -> verifier.verify(KEYS.google().pushToken(clock.instant(), Map.of("aud", "other"))))
                    .hasMessageContaining("audience");

            clock.advance(Duration.ofHours(2));
            assertThatThrownBy(() -> verifier.verify(jwt(push))).hasMessageContaining("expired");
            assertThat(verifier.verify(jwt(google.resend(push))).getPayload().get("email_verified"))
                    .isEqualTo(true);
        }
    }

    @Test
    void whatIsUnacknowledgedThreeDaysAfterPaymentIsRefunded() {
        String forgotten = google.purchase(APP, "gems", 1, null, true, false);
        clock.advance(Duration.ofDays(1));
        google.purchased(forgotten);
        call("POST", "products/gems/tokens/" + google.purchase(APP, "gems", 1, null) + ":acknowledge");
        clock.advance(Duration.ofDays(3).minusMillis(1));
        assertThat(google.takeAutoRefunds()).isEmpty();

        clock.advance(Duration.ofMillis(1));
        assertThat(google.takeAutoRefunds())
                .singleElement()
                .satisfies(push -> assertThat(data(push)
                                .at("/voidedPurchaseNotification/purchaseToken")
                                .asText())
                        .isEqualTo(forgotten));
        assertThat(Jws.parse(call("GET", "voidedpurchases").body()).findValuesAsText("voidedReason"))
                .containsExactly("8");
    }

    @Test
    void aFaultAfterActingLosesOnlyTheReply() {
        String token = google.purchase(APP, "gems", 1, null);
        String consume = "products/gems/tokens/" + token + ":consume";
        google.script(StoreFault.before(StoreOperation.CONSUME, StoreFault.Symptom.SERVER_ERROR)
                .times(2));
        google.script(StoreFault.after(StoreOperation.CONSUME, StoreFault.Symptom.NO_REPLY));
        call("POST", consume);
        call("POST", consume);
        assertThat(google.lookUp(token).consumed()).isFalse();
        google.handle(request("POST", consume));
        assertThat(google.lookUp(token).consumed()).isTrue();
        call("POST", consume);
        assertThat(google.calls()).extracting(SimulatedStore.Call::status).containsExactly(503, 503, 0, 400);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSwitchesChooseTheUndocumentedReplies(boolean on) {
        google = new GooglePlaySimulator(clock, 1, KEYS, on ? EnumSet.allOf(StoreQuirk.class) : Set.of());
        String token = google.purchase(APP, "gems", 2, null);
        String path = "products/gems/tokens/" + token;
        call("POST", path + ":consume");
        assertThat(call("POST", path + ":consume").status()).isEqualTo(on ? 204 : 400);
        assertThat(data(google.refundedInPart(token, 1))
                        .at("/voidedPurchaseNotification/refundType")
                        .asInt())
                .isEqualTo(2);
        assertThat(call("GET", path).body()).contains("\"purchaseState\":" + (on ? 1 : 0));
        assertThat(data(google.refunded(token)).path("eventTimeMillis").isNumber())
                .isEqualTo(on);
        assertThat(call("GET", path).body()).contains("\"purchaseState\":" + (on ? 0 : 1));

        clock.advance(Duration.ofDays(61));
        assertThat(call("GET", path).status()).isEqualTo(on ? 410 : 200);
        assertThat(call("GET", "voidedpurchases?startTime=0").status()).isEqualTo(on ? 200 : 400);
        for (int i = 0; i < 29; i++) {
            assertThat(call("GET", "voidedpurchases").body()).isEqualTo("{}");
        }
        assertThat(call("GET", "voidedpurchases").status()).isEqualTo(on ? 403 : 429);
    }

    private StoreServer serve() {
        return StoreServer.start(google, new AppStoreSimulator(clock, 1, KEYS, Set.of()));
    }

    private Reply call(String method, String path) {
        return (Reply) google.handle(request(method, path));
    }

    private static ProviderRequest request(String method, String path) {
        return new ProviderRequest(
                method,
                "/androidpublisher/v3/applications/" + APP + "/purchases/" + path,
                Map.of("authorization", "Bearer " + KEYS.google().accessToken()),
                "");
    }

    private static String jwt(StoreWebhook push) {
        return push.headers().get("Authorization").substring("Bearer ".length());
    }

    private static JsonNode data(StoreWebhook push) {
        return Jws.parse(new String(
                Base64.getDecoder()
                        .decode(Jws.parse(push.body()).at("/message/data").asText()),
                UTF_8));
    }

    private static AndroidPublisher client(StoreKeys keys, StoreServer server) throws IOException {
        var keyFile = new ByteArrayInputStream(
                keys.google().serviceAccountJson(server.url()).getBytes(UTF_8));
        var credentials = ServiceAccountCredentials.fromStream(keyFile)
                .createScoped("https://www.googleapis.com/auth/androidpublisher");
        // A fixed token keeps the library from looking anything else up at Google's real hosts.
        var fixed = OAuth2Credentials.create(credentials.refreshAccessToken());
        return new AndroidPublisher.Builder(
                        new NetHttpTransport(), GsonFactory.getDefaultInstance(), new HttpCredentialsAdapter(fixed))
                .setRootUrl(server.url() + "/")
                .setApplicationName("test")
                .build();
    }
}
