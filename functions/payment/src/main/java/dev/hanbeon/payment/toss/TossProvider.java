package dev.hanbeon.payment.toss;

import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.ProviderAlarmBuilder;
import java.net.URI;
import java.util.List;

/** What a deployment must know of Toss Payments. Its secret is the secret key alone, as plain text. */
public final class TossProvider {
    public static final String SECRET = "toss";
    public static final Provider.Address ADDRESS =
            new Provider.Address("tossUrl", URI.create("https://api.tosspayments.com"));

    public static final Provider DECLARATION = new Provider(
            "Toss Payments",
            new Provider.Secret(SECRET, "Toss secret", TossProvider::describeKey),
            List.of(ProviderAlarmBuilder.builder()
                    .name("toss-refused")
                    .runbookSection("toss-refused")
                    .meaning("Toss refused the secret key or the merchant's set-up.")
                    .graph("Refusals of our key by Toss")
                    .kind(TossClient.NAME)
                    .build()),
            ADDRESS);

    private TossProvider() {}

    private static String describeKey(String key) {
        if (key.matches("(test|live)_g?sk_[!-~]+")) {
            boolean live = key.startsWith("live");
            boolean widget = key.startsWith("gsk_", "test_".length());
            return "holds a " + (live ? "LIVE" : "test") + " key for the payment " + (widget ? "widget" : "window")
                    + (live ? ": charges are real." : ".") + " Its client key starts with "
                    + (live ? "live_" : "test_") + (widget ? "gck_." : "ck_.");
        }
        if (key.startsWith("{")) {
            throw new IllegalArgumentException("holds JSON. Store the key alone, as plain text.");
        }
        throw new IllegalArgumentException(
                (key.matches("(test|live)_g?ck_.*") ? "holds the client key" : "holds no Toss secret key")
                        + ". Store the one that starts with test_sk_, live_sk_, test_gsk_ or live_gsk_.");
    }
}
