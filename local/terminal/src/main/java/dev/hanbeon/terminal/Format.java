package dev.hanbeon.terminal;

import dev.hanbeon.contracts.api.payment.ForeignAmount;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** How amounts, times and users' text are shown to people. */
public final class Format {
    public static final ZoneId KOREA = ZoneId.of("Asia/Seoul");

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(KOREA);

    /** What moves a cursor, breaks a line or turns the direction of text. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{200E}\\x{200F}\\x{061C}]");

    private Format() {}

    /** Such as {@code 9.99 USD}. */
    public static String foreign(ForeignAmount amount) {
        return amount.value().toPlainString() + " " + amount.currency();
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String won(long amount) {
        return number(amount) + "원";
    }

    /** In Korean time. */
    public static String time(Instant time) {
        return TIME.format(time);
    }

    /** Spells control characters out, so that text can neither drive a terminal nor pose as another line. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(spelled(found.group().charAt(0))));
    }

    /** The columns that text takes on a terminal, where Hangul takes two a syllable. */
    public static int width(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(c -> Math.max(0, WCWidth.wcwidth(c)))
                .sum();
    }

    private static String spelled(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "<U+%04X>", (int) control);
        };
    }

    /** Such as {@code channel=app, gift=yes}; empty for none. */
    public static String pairs(@Nullable Map<?, ?> entries) {
        return entries == null
                ? ""
                : entries.entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .collect(Collectors.joining(", "));
    }
}
