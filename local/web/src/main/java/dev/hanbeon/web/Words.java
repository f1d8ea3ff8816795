package dev.hanbeon.web;

import dev.hanbeon.terminal.Format;
import io.javalin.http.Context;
import java.text.MessageFormat;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A page's words, amounts and times in its reader's language. Messages are {@link MessageFormat} patterns, so they
 * write an apostrophe as ’.
 */
public final class Words {
    private final Language language;
    private final ResourceBundle messages;
    private final String query;

    /** @param neighbour its package holds {@code messages_en.properties} and {@code messages_ko.properties} */
    public Words(Class<?> neighbour, Context context) {
        this.language = Language.of(context);
        this.messages = ResourceBundle.getBundle(neighbour.getPackageName() + ".messages", language.locale());
        this.query = Objects.toString(context.queryString(), "");
    }

    public Language language() {
        return language;
    }

    public String get(String key, Object... arguments) {
        return new MessageFormat(messages.getString(key), language.locale()).format(arguments);
    }

    public boolean has(String key) {
        return messages.containsKey(key);
    }

    public String number(long value) {
        return Format.number(value);
    }

    public String won(long amount) {
        String digits = Format.number(Math.abs(amount));
        return (amount < 0 ? "−" : "") + (language == Language.KOREAN ? digits + "원" : "₩" + digits);
    }

    /** In Korean time. */
    public String time(Instant time) {
        return Format.time(time);
    }

    /** A relative link to this page in the other language. */
    public String switchLink() {
        Stream<String> kept =
                Arrays.stream(query.split("&")).filter(pair -> !pair.isEmpty() && !pair.startsWith("lang="));
        return Stream.concat(kept, Stream.of("lang=" + language.other().tag()))
                .collect(Collectors.joining("&", "?", ""));
    }
}
