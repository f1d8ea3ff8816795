package dev.hanbeon.order.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** An endpoint's secret as Standard Webhooks defines it: one key, or two during a rotation. */
public final class SigningKeys {

    private static final String PREFIX = "whsec_";
    private static final String ALGORITHM = "HmacSHA256";
    private static final int MIN_BYTES = 24;
    private static final int MAX_BYTES = 64;

    private final List<SecretKeySpec> keys;

    /** Throws {@link IllegalArgumentException}, whose message quotes no part of the secret. */
    public SigningKeys(String secret) {
        keys = Stream.of(secret.strip().split("[\\s,]+", -1))
                .map(SigningKeys::keyOf)
                .toList();
        if (keys.size() > 2) {
            throw malformed();
        }
    }

    /** Throws as the constructor does. */
    public static String describe(String secret) {
        return new SigningKeys(secret).keys.size() == 1
                ? "holds one signing key."
                : "holds two signing keys. Take the old one out once the receiver has the new one.";
    }

    public Map<String, String> headers(String webhookId, Instant now, String body) {
        String timestamp = Long.toString(now.getEpochSecond());
        byte[] signed = String.join(".", webhookId, timestamp, body).getBytes(UTF_8);
        return Map.of(
                "Content-Type",
                "application/json",
                "User-Agent",
                "Hanbeon",
                "webhook-id",
                webhookId,
                "webhook-timestamp",
                timestamp,
                "webhook-signature",
                keys.stream().map(key -> signature(key, signed)).collect(Collectors.joining(" ")));
    }

    private static String signature(SecretKeySpec key, byte[] signed) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static SecretKeySpec keyOf(String text) {
        byte[] key;
        try {
            key = text.startsWith(PREFIX) ? Base64.getDecoder().decode(text.substring(PREFIX.length())) : new byte[0];
        } catch (IllegalArgumentException quotesTheSecret) {
            throw malformed();
        }
        if (key.length < MIN_BYTES || key.length > MAX_BYTES) {
            throw malformed();
        }
        return new SecretKeySpec(key, ALGORITHM);
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("must hold " + PREFIX + " and then " + MIN_BYTES + " to " + MAX_BYTES
                + " random bytes in base64, or two of those with a space between. To make one: echo " + PREFIX
                + "$(openssl rand -base64 32)");
    }
}
