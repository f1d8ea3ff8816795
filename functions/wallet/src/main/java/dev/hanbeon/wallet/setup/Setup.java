package dev.hanbeon.wallet.setup;

import com.apple.itunes.storekit.verification.SignedDataVerifier;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.RSAPrivateKey;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wallet's configuration, from its secret. What holds a private key has a {@code toString} that hides it. */
public record Setup(
        boolean grantsSandbox,
        List<GoogleApp> google,
        List<AppleApp> apple,
        @Nullable PubSub pubSub,
        Urls urls) {

    public static final Text APP_NAME =
            Text.matching("[a-z0-9][a-z0-9-]{0,39}", "1 to 40 lower-case letters, digits or '-'");

    /** Keyed by the secret's text and holding only what follows from it, so it cannot change a result. */
    private static final Cache<String, Setup> PARSED =
            CacheBuilder.newBuilder().maximumSize(2).build();

    public record GoogleApp(String name, String packageName, String clientEmail, RSAPrivateKey privateKey) {
        @Override
        public String toString() {
            return name;
        }
    }

    public record AppleApp(
            String name,
            String bundleId,
            String issuerId,
            String keyId,
            ECPrivateKey privateKey,
            SignedDataVerifier production,
            SignedDataVerifier sandbox) {
        public SignedDataVerifier verifier(PurchaseEnvironment environment) {
            return environment == PurchaseEnvironment.PRODUCTION ? production : sandbox;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** What the token on a push must say. */
    public record PubSub(String audience, String serviceAccount) {}

    public record Urls(
            String googleApi,
            String googleToken,
            String googleCertificates,
            String appleProduction,
            String appleSandbox) {}

    /** A mistake in the secret is logged, counted and thrown as a {@link Problem} that tells the caller nothing of it. */
    public static Setup of(Ports ports) {
        String secret = ports.secrets().get(AppStoresProvider.SECRET);
        Setup setup = PARSED.getIfPresent(secret);
        if (setup == null) {
            try {
                setup = SetupReader.read(secret);
            } catch (IllegalArgumentException e) {
                ports.alarm(
                        Metric.PROVIDER_MISCONFIGURED,
                        AppStoresProvider.SECRET,
                        "The wallet's secret is wrong: " + e.getMessage(),
                        null);
                throw new Problem(ErrorCode.WALLET_MISCONFIGURED, "The cause is in the function's log.");
            }
            PARSED.put(secret, setup);
        }
        return setup;
    }

    public Optional<GoogleApp> googleApp(String name) {
        return google.stream().filter(app -> app.name().equals(name)).findFirst();
    }

    public Optional<AppleApp> appleApp(String name) {
        return apple.stream().filter(app -> app.name().equals(name)).findFirst();
    }
}
