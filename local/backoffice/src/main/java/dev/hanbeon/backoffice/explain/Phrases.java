package dev.hanbeon.backoffice.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.terminal.Format;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.LongFunction;

/** The sentences of an explanation, in one language. */
public final class Phrases {
    static final Phrases TERMINAL = new Phrases(Locale.ENGLISH, Format::won);

    private final ResourceBundle messages;
    private final LongFunction<String> won;

    public Phrases(Locale locale, LongFunction<String> won) {
        this.messages = ResourceBundle.getBundle(Phrases.class.getPackageName() + ".messages", locale);
        this.won = won;
    }

    String say(String key, Object... parts) {
        Object[] texts = Arrays.stream(parts)
                .map(part -> part instanceof JsonNode node ? node.asText() : part)
                .toArray();
        return MessageFormat.format(messages.getString(key), texts);
    }

    String amountOf(JsonNode thing) {
        JsonNode foreign = thing.path("foreignAmount");
        return foreign.isObject() ? Format.foreign(foreign) : won(thing.path("amount"));
    }

    String won(JsonNode amount) {
        return won.apply(amount.asLong());
    }

    /** A status or an origin, which stays as the API spells it in a language that has no name for it. */
    String name(String kind, JsonNode value) {
        String key = kind + "." + value.asText();
        return messages.containsKey(key) ? messages.getString(key) : value.asText();
    }

    /** A code that has no translation is read as English words. */
    String words(JsonNode code) {
        String key = "code." + code.asText();
        return messages.containsKey(key)
                ? messages.getString(key)
                : code.asText().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
