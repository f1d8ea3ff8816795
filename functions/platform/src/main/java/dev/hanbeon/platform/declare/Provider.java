package dev.hanbeon.platform.declare;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An outside service that functions call. Their roles and variables, the config's key for the secret, the check in
 * {@code doctor}, the alarms and the graphs are all made from this.
 *
 * @param title its heading on the dashboard
 */
public record Provider(String title, Secret secret, List<ProviderAlarm> alarms) {
    /**
     * The provider's credentials.
     *
     * @param name in lower-case letters: the key under {@code secrets} in the config, and for {@code Secrets.get}
     * @param label what {@code doctor} calls it
     * @param describe says what a value holds, such as "holds a test key.", or throws {@link IllegalArgumentException}
     *     to say what is wrong with it. Neither text may quote the value.
     */
    public record Secret(String name, String label, UnaryOperator<String> describe) {}
}
