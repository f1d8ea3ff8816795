package dev.hanbeon.platform.declare;

import dev.hanbeon.platform.settings.Settings;
import java.net.URI;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An outside service that functions call. Their roles and variables, the config's key for the secret, the check in
 * {@code doctor}, the alarms and the graphs are all made from this.
 *
 * @param title its heading on the dashboard
 * @param address null if no setting can change where it is called
 */
public record Provider(
        String title,
        Secret secret,
        List<ProviderAlarm> alarms,
        @Nullable Address address) {
    public Provider {
        if (address != null && !address.setting().equals(secret.name() + "Url")) {
            throw new IllegalArgumentException("The address setting of " + title + " must be " + secret.name() + "Url");
        }
    }

    public Provider(String title, Secret secret, List<ProviderAlarm> alarms) {
        this(title, secret, alarms, null);
    }

    /** @param setting its key among the config's settings: the name of the provider's secret, then {@code Url} */
    public record Address(String setting, URI standard) {
        public URI in(Settings settings) {
            return settings.providerUrls().getOrDefault(setting, standard);
        }
    }

    /**
     * The provider's credentials.
     *
     * @param name in lower-case letters and digits: the key under {@code secrets} in the config, and for {@code Secrets.get}
     * @param label what {@code doctor} calls it
     * @param describe says what a value holds, such as "holds a test key.", or throws {@link IllegalArgumentException}
     *     to say what is wrong with it. Neither text may quote the value.
     */
    public record Secret(String name, String label, UnaryOperator<String> describe) {}
}
