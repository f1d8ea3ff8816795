package dev.hanbeon.simulators.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.auth0.jwt.algorithms.Algorithm;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.interfaces.RSAKey;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.util.BigIntegers;

/** The shop's service account, and the key with which Pub/Sub signs its pushes. */
public final class GoogleKeys {
    public static final String PUSH_AUDIENCE = "https://shop.example/webhooks/google";
    public static final String PUSH_EMAIL = "push@simulator.example";
    public static final String CLIENT_EMAIL = "publisher@simulator.example";
    private static final String PUSH_KEY_ID = "simulated-push-key";

    private final KeyPair account;
    private final KeyPair push;
    private final String pushCertificate;
    private final String accessToken;

    GoogleKeys(Mint mint) throws GeneralSecurityException {
        account = mint.rsa();
        push = mint.rsa();
        Mint.Holder signer = new Mint.Holder("Simulated Pub/Sub", push, false);
        pushCertificate = Mint.pem("CERTIFICATE", mint.certify(signer, signer));
        accessToken = "simulated."
                + Jws.base64Url(rs256("access token".getBytes(UTF_8))).substring(0, 40);
    }

    /** The key file, whose {@code token_uri} is {@code /token} at the simulator's address. */
    public String serviceAccountJson(URI simulator) {
        return Jws.object()
                .put("type", "service_account")
                .put("project_id", "simulator")
                .put("private_key_id", "simulated-account-key")
                .put("private_key", privateKeyPem())
                .put("client_email", CLIENT_EMAIL)
                .put("client_id", "100000000000000000001")
                .put("token_uri", simulator.resolve("/token").toString())
                .toString();
    }

    /** What the token endpoint gives. It never expires, and every simulator on these keys takes it. */
    public String accessToken() {
        return accessToken;
    }

    /** The JWT of a push, good for an hour. {@code changes} replaces claims, to make one that must be refused. */
    public String pushToken(Instant issuedAt, Map<String, ?> changes) {
        ObjectNode claims = Jws.object()
                .put("iss", "https://accounts.google.com")
                .put("aud", PUSH_AUDIENCE)
                .put("sub", "100000000000000000002")
                .put("azp", "100000000000000000002")
                .put("email", PUSH_EMAIL)
                .put("email_verified", true)
                .put("iat", issuedAt.getEpochSecond())
                .put("exp", issuedAt.getEpochSecond() + 3600);
        new TreeMap<String, Object>(changes).forEach(claims::putPOJO);
        return Jws.sign(
                Jws.object().put("alg", "RS256").put("kid", PUSH_KEY_ID).put("typ", "JWT"), claims, this::rs256);
    }

    String privateKeyPem() {
        return Mint.pem("PRIVATE KEY", account.getPrivate().getEncoded());
    }

    boolean acceptsAssertion(String jwt) {
        JsonNode claims = Jws.payload(jwt);
        return Jws.verified(jwt, Algorithm.RSA256((RSAKey) account.getPublic())).isPresent()
                && claims.path("iss").asText().equals(CLIENT_EMAIL)
                && claims.path("aud").asText().equals("https://oauth2.googleapis.com/token")
                && Arrays.asList(claims.path("scope").asText().split(" ", -1))
                        .contains("https://www.googleapis.com/auth/androidpublisher");
    }

    JsonNode certificates() {
        return Jws.object().put(PUSH_KEY_ID, pushCertificate);
    }

    JsonNode jwks() {
        RSAPublicKey key = (RSAPublicKey) push.getPublic();
        ObjectNode set = Jws.object();
        set.putArray("keys")
                .addObject()
                .put("kty", "RSA")
                .put("alg", "RS256")
                .put("use", "sig")
                .put("kid", PUSH_KEY_ID)
                .put("n", Jws.base64Url(BigIntegers.asUnsignedByteArray(key.getModulus())))
                .put("e", Jws.base64Url(BigIntegers.asUnsignedByteArray(key.getPublicExponent())));
        return set;
    }

    private byte[] rs256(byte[] content) {
        return Algorithm.RSA256((RSAKey) push.getPrivate()).sign(content);
    }
}
