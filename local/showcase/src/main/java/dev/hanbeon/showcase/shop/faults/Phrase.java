package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.web.Words;
import java.util.List;

/** A message that is put into its reader's language later. */
public record Phrase(String key, List<Object> arguments) {
    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }

    public String in(Words words) {
        return words.get(key, arguments.toArray());
    }
}
