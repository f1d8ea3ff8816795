package dev.hanbeon.wallet.setup;

import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.ProviderAlarm;
import dev.hanbeon.platform.declare.ProviderAlarmBuilder;
import java.time.Duration;
import java.util.List;

/** What a deployment must know of Google Play and the App Store. They share one secret, which holds a {@link Setup}. */
public final class AppStoresProvider {
    public static final String SECRET = "wallet";

    public static final Provider DECLARATION = new Provider(
            "App stores",
            new Provider.Secret(SECRET, "wallet", AppStoresProvider::describeSetup),
            List.of(unread("google"), unread("apple"), refused("google"), refused("apple"), wrongSecret()));

    private AppStoresProvider() {}

    private static ProviderAlarm unread(String appStore) {
        return ProviderAlarmBuilder.builder()
                .name(appStore + "-recovery-age")
                .runbookSection("recovery-age")
                .meaning("The history of the store " + appStore + " has not been read for an hour.")
                .graph("Age of the last reading of a history (seconds)")
                .kind(appStore + "-recovery")
                .maxAge(Duration.ofHours(1))
                .build();
    }

    private static ProviderAlarm refused(String appStore) {
        return ProviderAlarmBuilder.builder()
                .name(appStore + "-refused")
                .runbookSection("store-refused")
                .meaning("The store " + appStore + " refused an app's key or set-up.")
                .graph("Refusals of our keys by a store")
                .kind(appStore)
                .build();
    }

    private static ProviderAlarm wrongSecret() {
        return ProviderAlarmBuilder.builder()
                .name("secret-wrong")
                .runbookSection("secret-wrong")
                .meaning("The wallet's secret is not valid, so no purchase is granted.")
                .graph("Reads of a wrong secret")
                .kind(SECRET)
                .build();
    }

    private static String describeSetup(String secret) {
        try {
            Setup setup = SetupReader.read(secret);
            return "has apps at Google Play: " + setup.google().size() + ", at the App Store: "
                    + setup.apple().size()
                    + (setup.grantsSandbox() ? ". Free test purchases GET POINTS." : ". Test purchases are refused.");
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("is wrong: " + e.getMessage() + " See docs/wallet.md.", e);
        }
    }
}
