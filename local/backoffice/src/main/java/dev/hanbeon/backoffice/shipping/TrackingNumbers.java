package dev.hanbeon.backoffice.shipping;

import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.platform.http.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads tracking numbers as spreadsheets and people leave them. */
final class TrackingNumbers {
    static final int MAX_CHARS = 100;

    private static final Text LINE = Text.line(MAX_CHARS);
    private static final Pattern FORMATTED = Pattern.compile("(\\d+|\\d{1,3}(?:,\\d{3})+)(?:\\.0+)?");
    private static final Pattern SEVERAL =
            Pattern.compile("\\d{6}[A-Za-z]*\\s*[,;/\\n]\\s*\\S|\\d{9}\\s+\\d{9}|[,;\\n]");

    /** Excel keeps 15 digits of a number, and writes zeros for the rest. */
    private static final Pattern ZEROS_AFTER_15 = Pattern.compile("[1-9]\\d{14}(0+)");

    private static final Pattern OVER_15 = Pattern.compile("\\d{16,}");
    private static final int MAX_ZEROS_BY_CHANCE = 3;

    private TrackingNumbers() {}

    static String read(String cell) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
        Matcher formatted = FORMATTED.matcher(text);
        String number = formatted.matches() ? formatted.group(1).replace(",", "") : text;
        if (SEVERAL.matcher(number).find()) {
            throw new BadCell("tracking.several");
        }
        if (number.chars().noneMatch(Character::isDigit)) {
            throw new BadCell("tracking.noDigit");
        }
        return line(number);
    }

    static String line(String cell) {
        if (!LINE.allows(cell)) {
            throw new BadCell("cell.line", MAX_CHARS);
        }
        return cell;
    }

    /** As the API's search compares them. */
    static String folded(@Nullable String number) {
        return Objects.toString(number, "").replaceAll("[\\p{Z}-]", "").toUpperCase(Locale.ROOT);
    }

    /**
     * Tells which of a file's unmarked numbers Excel may have rounded. One in ten long numbers ends in a zero anyway, but
     * Excel rounds them all, so a few zeros pass if another number has kept its last digits.
     */
    static Predicate<String> roundedAmong(List<String> numbers) {
        boolean someAreWhole = numbers.stream()
                .anyMatch(number -> OVER_15.matcher(number).matches()
                        && !ZEROS_AFTER_15.matcher(number).matches());
        return number -> {
            Matcher zeros = ZEROS_AFTER_15.matcher(number);
            return zeros.matches() && (!someAreWhole || zeros.group(1).length() > MAX_ZEROS_BY_CHANCE);
        };
    }
}
