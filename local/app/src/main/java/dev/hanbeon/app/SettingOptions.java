package dev.hanbeon.app;

import dev.hanbeon.platform.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code up} that stand for the config's {@code settings}. */
final class SettingOptions {
    static final String TOSS_URL = "tossUrl";

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a setting, as under settings in hanbeon.yaml. For example, --set depositHours=24"
                    + " turns virtual accounts on. Repeat it for several.")
    List<String> assignments = new ArrayList<>();

    @Option(
            names = "--toss-url",
            paramLabel = "URL",
            description = "Call this Toss and not the simulator, with the key in TOSS_SECRET_KEY or else a dummy.")
    @Nullable
    String tossUrl;

    /** @throws IllegalArgumentException with a message that names the option */
    Settings read() {
        Map<String, String> values = assigned();
        Settings settings;
        try {
            settings = Settings.from(values);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("--set " + e.getMessage(), e);
        }
        if (tossUrl == null) {
            return settings;
        }
        if (values.containsKey(TOSS_URL)) {
            throw new IllegalArgumentException("--toss-url and --set " + TOSS_URL + " are the same setting; give one");
        }
        try {
            return settings.with(TOSS_URL, tossUrl);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(String.valueOf(e.getMessage()).replace(TOSS_URL, "--toss-url"), e);
        }
    }

    private Map<String, String> assigned() {
        // Settings itself takes any key that looks like a provider's address, so a misspelt one would do nothing.
        List<String> keys = new ArrayList<>(Settings.DEFAULTS.toMap().keySet());
        keys.add(TOSS_URL);
        Map<String, String> values = new LinkedHashMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
                throw new IllegalArgumentException("--set must be KEY=VALUE, such as maxDeclines=5, not " + assignment);
            }
            String key = parts[0].strip();
            if (!keys.contains(key)) {
                throw new IllegalArgumentException(
                        "--set " + key + " is not a setting; the settings are " + String.join(", ", keys));
            }
            if (values.put(key, parts[1]) != null) {
                throw new IllegalArgumentException("--set " + key + " is given twice");
            }
        }
        return values;
    }
}
