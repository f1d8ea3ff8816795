package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void bothLanguagesHaveEveryMessageWithTheSameArguments() {
        assertThat(argumentCounts(Locale.KOREAN)).isNotEmpty().isEqualTo(argumentCounts(Locale.ENGLISH));
    }

    private static Map<String, Integer> argumentCounts(Locale locale) {
        ResourceBundle messages = ResourceBundle.getBundle("dev.hanbeon.showcase.shop.messages", locale);
        return messages.keySet().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> new MessageFormat(messages.getString(key)).getFormatsByArgumentIndex().length));
    }
}
