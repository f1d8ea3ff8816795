package dev.hanbeon.backoffice.sheets;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.hanbeon.web.Language;
import java.text.MessageFormat;
import java.util.List;
import java.util.ResourceBundle;

/** Something to say about a sheet. The commands say it in English, and the console in its reader's language. */
public record Wording(String key, List<Object> arguments) {
    /** An argument may itself be a wording. */
    public static Wording of(String key, Object... arguments) {
        return new Wording(key, List.of(arguments));
    }

    public String in(Language language) {
        ResourceBundle messages =
                ResourceBundle.getBundle(Wording.class.getPackageName() + ".messages", language.locale());
        return new MessageFormat(messages.getString(key), language.locale())
                .format(arguments.stream()
                        .map(argument -> argument instanceof Wording part ? part.in(language) : argument)
                        .toArray());
    }

    @JsonValue
    public String english() {
        return in(Language.ENGLISH);
    }
}
