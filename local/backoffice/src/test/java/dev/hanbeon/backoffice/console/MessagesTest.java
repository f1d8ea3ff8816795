package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.hanbeon.backoffice.console.messages",
                "dev.hanbeon.backoffice.explain.messages",
                "dev.hanbeon.backoffice.sheets.messages"
            })
    void eachMessageIsInKoreanTooWithTheSameParts(String bundle) {
        ResourceBundle english = ResourceBundle.getBundle(bundle, Locale.ENGLISH);
        ResourceBundle korean = ResourceBundle.getBundle(bundle, Locale.KOREAN);

        assertThat(english.keySet()).isNotEmpty().allSatisfy(key -> {
            assertThat(placeholders(korean.getString(key))).as(key).isEqualTo(placeholders(english.getString(key)));
            // MessageFormat would swallow a lone apostrophe, and the placeholders after it.
            assertThat((english.getString(key) + korean.getString(key)).replace("''", ""))
                    .doesNotContain("'");
        });
    }

    private static List<String> placeholders(String message) {
        return PLACEHOLDER
                .matcher(message)
                .results()
                .map(found -> found.group())
                .sorted()
                .toList();
    }
}
