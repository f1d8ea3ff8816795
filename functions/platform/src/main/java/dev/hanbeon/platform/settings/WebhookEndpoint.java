package dev.hanbeon.platform.settings;

import dev.hanbeon.platform.store.Keys;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An address of the shop's that is told of its orders. A mistake gets a message that starts with the field's name and
 * never quotes the URL, which may hold a token.
 *
 * @param name what its deliveries are filed under, so the URL can change while they wait
 */
public record WebhookEndpoint(String name, URI url, List<String> events) {

    public static final int MAX_ENDPOINTS = 5;

    public static final List<String> EVENTS = List.of(
            "order.paid",
            "order.cancelled",
            "order.refunded",
            "order.shipped",
            "order.delivered",
            "order.refund.account.needed");

    /** Short and plain, as it is part of the names of a queue, two functions and a variable. */
    public static final String NAME = "[a-z][a-z0-9]{0,15}";

    public static final String NAME_IN_WORDS = "up to 16 lower-case letters and digits, starting with a letter";

    public static final String SECRET_PREFIX = "webhook";

    /** Five must fit among a function's 4 KB of environment variables. */
    private static final int MAX_URL_CHARS = 250;

    private static final int MAX_PORT = 65_535;

    public WebhookEndpoint {
        if (!name.matches(NAME)) {
            throw new IllegalArgumentException("name must be " + NAME_IN_WORDS);
        }
        if (events.isEmpty() || !EVENTS.containsAll(events)) {
            throw new IllegalArgumentException("events must be one or more of " + String.join(", ", EVENTS));
        }
        events = List.copyOf(events);
    }

    /** @param name null derives one from the URL */
    public static WebhookEndpoint of(@Nullable String name, String url, List<String> events) {
        return new WebhookEndpoint(
                name == null ? "url" + Keys.digest(url).substring(0, 6) : name, checked(url), events);
    }

    /** The name under which its sender declares its secret. */
    public String secretName() {
        return SECRET_PREFIX + name;
    }

    /** For people, who have no need of a token in the query. */
    public String shownUrl() {
        return withoutQuery(url.toString());
    }

    /** As one environment variable. No part can hold a space or a bar. */
    public static String format(List<WebhookEndpoint> endpoints) {
        return endpoints.stream()
                .map(one -> one.name + " " + one.url + " " + String.join(",", one.events))
                .collect(Collectors.joining("|"));
    }

    public static List<WebhookEndpoint> parse(String formatted) {
        return Stream.of(formatted.split("\\|", -1))
                .filter(one -> !one.isEmpty())
                .map(one -> one.split(" ", -1))
                .map(parts -> of(parts[0], parts[1], List.of(parts[2].split(",", -1))))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }

    private static URI checked(String url) {
        try {
            URI uri = new URI(url);
            if (url.matches("[!-~]{1," + MAX_URL_CHARS + "}")
                    && uri.getFragment() == null
                    && uri.getPort() <= MAX_PORT
                    && Settings.isSafeForSecrets(withoutQuery(url))) {
                return uri;
            }
        } catch (URISyntaxException quotesTheUrl) {
            // Refused below.
        }
        throw new IllegalArgumentException("url must be an https URL, or an http URL on loopback, of at most "
                + MAX_URL_CHARS + " ASCII characters and with no user, password or fragment");
    }

    private static String withoutQuery(String url) {
        return url.split("\\?", 2)[0];
    }
}
