package dev.hanbeon.wallet.google;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.api.client.googleapis.auth.oauth2.GoogleIdToken;
import com.google.api.client.googleapis.auth.oauth2.GoogleIdTokenVerifier;
import com.google.api.client.googleapis.auth.oauth2.GooglePublicKeysManager;
import com.google.api.client.json.gson.GsonFactory;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.StoreFailure;
import dev.hanbeon.wallet.setup.Setup;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SignatureException;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Authenticates and reads a real-time developer notification. */
public final class PubSubPush {
    private static final Pattern BEARER =
            Pattern.compile("(?i:Bearer) ([\\w-]{1,1000}\\.[\\w-]{1,3000}\\.[\\w-]{1,1000})");
    private static final int MAX_BRACKETS = 16;
    private static final int SUBSCRIPTION = 1;
    private static final int PURCHASED = 1;
    private static final int FULL_REFUND = 1;

    private PubSubPush() {}

    /** Empty for a genuine push that is not about points. Throws 401 for one that is not genuine. */
    public static Optional<Hint> webhook(Ports ports, Setup setup, Request request) {
        if (!isAuthentic(ports, setup, request.header("Authorization").orElse(""))) {
            throw new Problem(ErrorCode.UNAUTHENTICATED, "The push has no valid token from our Pub/Sub subscription.");
        }
        JsonNode notification;
        try {
            notification = Json.tree(new String(
                    Base64.getDecoder()
                            .decode(request.json().at("/message/data").asText()),
                    UTF_8));
        } catch (Problem | MalformedJson | IllegalArgumentException e) {
            // Pub/Sub redelivers after a 4xx too, and slows the whole subscription while it does.
            ports.log().warn("A genuine push held no readable notification", null, null);
            return Optional.empty();
        }
        Optional<Setup.GoogleApp> app = setup.google().stream()
                .filter(one -> one.packageName()
                        .equals(notification.path("packageName").asText()))
                .findFirst();
        if (app.isEmpty()) {
            ports.log().warn("A genuine push was for a package that is not in the wallet's secret", null, null);
        }
        return app.flatMap(one -> hintOf(one, notification));
    }

    private static Optional<Hint> hintOf(Setup.GoogleApp app, JsonNode notification) {
        JsonNode voided = notification.path("voidedPurchaseNotification");
        if (voided.isObject() && voided.path("productType").asInt() != SUBSCRIPTION) {
            return GooglePlay.hint(
                    app,
                    voided,
                    voided.path("refundType").asInt() == FULL_REFUND ? Hint.Kind.VOIDED : Hint.Kind.CHANGED);
        }
        JsonNode product = notification.path("oneTimeProductNotification");
        return GooglePlay.hint(
                app,
                product,
                product.path("notificationType").asInt() == PURCHASED ? Hint.Kind.PURCHASED : Hint.Kind.CHANGED);
    }

    private static boolean isAuthentic(Ports ports, Setup setup, String authorization) {
        Setup.PubSub expected = setup.pubSub();
        Matcher bearer = BEARER.matcher(authorization);
        if (expected == null || !bearer.matches()) {
            return false;
        }
        GoogleIdToken token = fromOurAccount(bearer.group(1), expected);
        if (token == null || !isSignedByGoogle(ports, setup, token)) {
            return false;
        }
        boolean addressedToUs = expected.audience().equals(token.getPayload().getAudience());
        if (!addressedToUs) {
            // Only our own account could have sent it, so a stranger cannot raise this alarm.
            StoreFailure.report(
                    ports,
                    Platform.GOOGLE,
                    "Pub/Sub's token is for another audience than pubSub.audience in the secret");
        }
        return addressedToUs;
    }

    private static boolean isSignedByGoogle(Ports ports, Setup setup, GoogleIdToken token) {
        GooglePublicKeysManager keys = new GooglePublicKeysManager.Builder(
                        new PortTransport(ports), GsonFactory.getDefaultInstance())
                .setPublicCertsEncodedUrl(setup.urls().googleCertificates())
                .setClock(() -> ports.now().toEpochMilli())
                .build();
        try {
            // Checks the issuer, both times and then the signature.
            return new GoogleIdTokenVerifier.Builder(keys)
                    .setClock(keys.getClock())
                    .build()
                    .verify(token);
        } catch (SignatureException e) {
            return false;
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new PortFailure("Google's signing certificates could not be read", e);
        }
    }

    /** Anyone with a Google account can get a signed token for our audience, so the sender matters as much. */
    private static @Nullable GoogleIdToken fromOurAccount(String jwt, Setup.PubSub expected) {
        try {
            String[] parts = jwt.split("\\.", -1);
            JsonNode claims = shallow(parts[1]);
            boolean ours = "RS256".equals(shallow(parts[0]).path("alg").textValue())
                    && expected.serviceAccount().equals(claims.path("email").textValue())
                    && claims.path("email_verified").asBoolean()
                    && claims.path("aud").isTextual()
                    && claims.path("iss").isTextual()
                    && claims.path("iat").isIntegralNumber()
                    && claims.path("exp").isIntegralNumber();
            return ours ? GoogleIdToken.parse(GsonFactory.getDefaultInstance(), jwt) : null;
        } catch (IOException | RuntimeException e) {
            // The parser throws several kinds of unchecked exception for claims of the wrong type.
            return null;
        }
    }

    /** Google's parser recurses without a limit, so deep nesting must never reach it. */
    private static JsonNode shallow(String part) {
        String json = new String(Base64.getUrlDecoder().decode(part), UTF_8);
        return json.chars().filter(c -> c == '{' || c == '[').count() > MAX_BRACKETS ? Json.object() : Json.tree(json);
    }
}
