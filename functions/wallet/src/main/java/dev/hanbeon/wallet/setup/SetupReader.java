package dev.hanbeon.wallet.setup;

import com.apple.itunes.storekit.model.Environment;
import com.apple.itunes.storekit.verification.SignedDataVerifier;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.RSAPrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads the wallet's secret. A mistake's message names the key, and neither it nor a cause ever holds a value. */
public final class SetupReader {
    private static final int MAX_APPS = 20;
    private static final String ROOTS = "appleRootCertificates";
    private static final Text WORD = Text.matching("[!-~]{1,500}", "1 to 500 ASCII characters without spaces");
    private static final Text STORE_NAME = Text.matching("[\\w.-]{1,255}", "a name such as com.example.shop");
    private static final Text PEM = Text.lines(10_000);
    private static final Text SANDBOX = Text.matching("grant|refuse", "\"grant\" or \"refuse\"");
    private static final Text URL =
            new Text(Settings::isSafeForSecrets, "an https URL, or an http URL on loopback, without a query");

    private final List<Setup.GoogleApp> google = new ArrayList<>();
    private final List<Setup.AppleApp> apple = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();

    private SetupReader() {}

    /** Throws {@link IllegalArgumentException}. */
    public static Setup read(String secret) {
        try {
            return Fields.read(Json.tree(secret), "secret", new SetupReader()::setup);
        } catch (MalformedJson e) {
            throw new IllegalArgumentException("secret is not valid JSON.");
        } catch (Problem mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        }
    }

    private Setup setup(Fields secret) {
        boolean grantsSandbox = secret.text("sandboxPurchases", SANDBOX).equals("grant");
        List<byte[]> roots = secret.texts(ROOTS, 0, 10, PEM).stream()
                .map(root -> certificate(secret, root))
                .toList();
        secret.objects("apps", 1, MAX_APPS, app -> app(app, roots));
        Setup.PubSub pubSub = google.isEmpty() && !secret.has("pubSub")
                ? null
                : secret.object(
                        "pubSub",
                        push -> new Setup.PubSub(push.text("audience", WORD), push.text("serviceAccount", WORD)));
        Setup.Urls urls = secret.has("urls")
                ? secret.object("urls", SetupReader::urls)
                : Fields.read(Json.object(), "urls", SetupReader::urls);
        return new Setup(grantsSandbox, List.copyOf(google), List.copyOf(apple), pubSub, urls);
    }

    private String app(Fields app, List<byte[]> roots) {
        String name = unique(app, "name", Setup.APP_NAME);
        if (!app.has("google") && !app.has("apple")) {
            throw app.invalid("google", "or apple is required");
        }
        if (app.has("google")) {
            google.add(app.object(
                    "google",
                    store -> new Setup.GoogleApp(
                            name,
                            unique(store, "packageName", STORE_NAME),
                            store.text("clientEmail", WORD),
                            (RSAPrivateKey) privateKey(store, "RSA"))));
        }
        if (app.has("apple")) {
            if (roots.isEmpty()) {
                throw app.invalid("apple", "needs " + ROOTS);
            }
            apple.add(app.object("apple", store -> appleApp(name, store, roots)));
        }
        return name;
    }

    /** Only these two environments get a verifier: Apple's library checks no signature in the others. */
    private Setup.AppleApp appleApp(String name, Fields store, List<byte[]> roots) {
        String bundleId = unique(store, "bundleId", STORE_NAME);
        long appAppleId = store.integer("appAppleId", 1, Long.MAX_VALUE);
        return new Setup.AppleApp(
                name,
                bundleId,
                store.text("issuerId", WORD),
                store.text("keyId", WORD),
                (ECPrivateKey) privateKey(store, "EC"),
                verifier(roots, bundleId, appAppleId, Environment.PRODUCTION),
                verifier(roots, bundleId, appAppleId, Environment.SANDBOX));
    }

    /** Online checks would bypass the transport. No signed data is acted on until Apple's API has confirmed it. */
    private static SignedDataVerifier verifier(
            List<byte[]> roots, String bundleId, long appAppleId, Environment environment) {
        Set<InputStream> streams = new LinkedHashSet<>();
        roots.forEach(root -> streams.add(new ByteArrayInputStream(root)));
        return new SignedDataVerifier(streams, bundleId, appAppleId, environment, false);
    }

    private String unique(Fields object, String key, Text rule) {
        String value = object.text(key, rule);
        if (!taken.add(key + " " + value)) {
            throw object.invalid(key, "is already another app's");
        }
        return value;
    }

    private static Setup.Urls urls(Fields urls) {
        return new Setup.Urls(
                url(urls, "googleApi", "https://androidpublisher.googleapis.com"),
                url(urls, "googleToken", "https://oauth2.googleapis.com/token"),
                url(urls, "googleCertificates", "https://www.googleapis.com/oauth2/v1/certs"),
                url(urls, "appleProduction", "https://api.storekit.apple.com"),
                url(urls, "appleSandbox", "https://api.storekit-sandbox.apple.com"));
    }

    private static String url(Fields urls, String key, String real) {
        return urls.has(key) ? urls.text(key, URL).replaceFirst("/$", "") : real;
    }

    private static PrivateKey privateKey(Fields store, String algorithm) {
        try {
            return KeyFactory.getInstance(algorithm)
                    .generatePrivate(new PKCS8EncodedKeySpec(der(store.text("privateKey", PEM))));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw store.invalid("privateKey", "must be an " + algorithm + " key in PKCS #8 PEM");
        }
    }

    private static byte[] certificate(Fields secret, String pem) {
        try {
            return CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(der(pem)))
                    .getEncoded();
        } catch (CertificateException | IllegalArgumentException e) {
            throw secret.invalid(ROOTS, "must hold X.509 certificates, in PEM or base64");
        }
    }

    private static byte[] der(String pem) {
        return Base64.getMimeDecoder().decode(pem.replaceAll("-----[A-Z ]+-----", ""));
    }
}
