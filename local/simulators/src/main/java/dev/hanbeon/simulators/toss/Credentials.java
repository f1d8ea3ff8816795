package dev.hanbeon.simulators.toss;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.simulators.http.ProviderRequest;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The merchant's secret key, and the check of it. */
record Credentials(String secretKey) {
    String authorization() {
        return ProviderRequest.basicAuth(secretKey);
    }

    @Nullable
    Refusal check(ProviderRequest request) {
        String given = request.headers().get("Authorization");
        if (authorization().equals(given)) {
            return null;
        }
        return given == null || isWellFormed(given)
                ? new Refusal("UNAUTHORIZED_KEY", "The secret key is missing or wrong.")
                : new Refusal("INCORRECT_BASIC_AUTH_FORMAT", "Send Basic, then the key and a colon in Base64.");
    }

    /** The error that the request asks for, which only a test key may do. */
    @Nullable
    String forcedErrorCode(ProviderRequest request) {
        return secretKey.startsWith("test_") ? request.headers().get("TossPayments-Test-Code") : null;
    }

    private static boolean isWellFormed(String header) {
        try {
            return header.startsWith("Basic ")
                    && new String(Base64.getDecoder().decode(header.substring(6)), UTF_8).endsWith(":");
        } catch (IllegalArgumentException notBase64) {
            return false;
        }
    }
}
