package dev.hanbeon.platform.settings;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads and checks settings that were given as text. */
final class SettingValues {

    private final Map<String, String> values;
    private final List<String> known = new ArrayList<>();

    SettingValues(Map<String, String> values) {
        this.values = values;
    }

    int number(String key, int fallback, int min, int max) {
        String text = text(key, Integer.toString(fallback));
        int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    key + " must be a whole number from " + min + " to " + max + ", not " + text);
        }
        return value;
    }

    Duration seconds(String key, int fallback, int min, int max) {
        return Duration.ofSeconds(number(key, fallback, min, max));
    }

    Duration minutesInSeconds(String key, int fallback, int min, int max) {
        Duration value = seconds(key, fallback, min, max);
        if (value.toSecondsPart() != 0) {
            throw new IllegalArgumentException(key + " must be a multiple of 60, as schedules run on whole minutes");
        }
        return value;
    }

    /** The values of keys such as {@code courierUrl}. Which providers there are is for the config to check. */
    Map<String, URI> providerUrls() {
        Map<String, URI> urls = new TreeMap<>();
        values.keySet().stream().filter(key -> key.matches("[a-z]+Url")).forEach(key -> urls.put(key, url(key)));
        return Collections.unmodifiableMap(urls);
    }

    private URI url(String key) {
        String url = text(key, "").replaceAll("/+$", "");
        if (!Settings.isSafeForSecrets(url)) {
            throw new IllegalArgumentException(
                    key + " must be an https URL, or an http URL on loopback, with no user, query or fragment");
        }
        return URI.create(url);
    }

    void refuseUnknown() {
        for (String key : new TreeSet<>(values.keySet())) {
            if (!known.contains(key)) {
                throw new IllegalArgumentException(
                        key + " is not a setting; the settings are " + String.join(", ", known));
            }
        }
    }

    private String text(String key, String fallback) {
        known.add(key);
        return values.getOrDefault(key, fallback).strip();
    }
}
