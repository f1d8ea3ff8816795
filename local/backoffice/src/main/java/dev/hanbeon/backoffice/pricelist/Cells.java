package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads values as people type them. What cannot be read throws {@link IllegalArgumentException} with the reason. */
public final class Cells {
    static final long MAX = 1_000_000_000;
    private static final Text NAME = Text.line(255);

    /** Groups of three, and at most a fraction of one or two zeros. 12.000 and 1,50 mean different things by country. */
    private static final String DIGITS = "(0|[1-9]\\d{0,11}|[1-9]\\d{0,2}(?:[, ]\\d{3}){1,4})(?:\\.00?)?";

    /** A backslash is how CP949 writes the won sign. */
    private static final Pattern WON = Pattern.compile("(?:[₩\\\\]|KRW)? *" + DIGITS + " *(?:원|KRW)?");

    private static final Pattern UNITS = Pattern.compile("\\+?" + DIGITS + " *(?:개|(?i:ea))?");
    private static final Pattern EXPONENT = Pattern.compile("(?i)\\d(\\.\\d+)?E\\+\\d+");
    private static final Pattern SPACE_AROUND =
            Pattern.compile("^[\\s\\p{Z}\\uFEFF\\u200B]+|(?<![\\s\\p{Z}\\uFEFF\\u200B])[\\s\\p{Z}\\uFEFF\\u200B]++$");

    private Cells() {}

    /** Without the space around it, and with Hangul composed, which macOS takes apart. */
    static String clean(String cell) {
        return Normalizer.normalize(SPACE_AROUND.matcher(cell).replaceAll(""), Normalizer.Form.NFC);
    }

    public static long won(String cell) {
        return number(WON, cell, "a whole number of won, such as 12000, 12,000 or 12,000원");
    }

    static long units(String cell) {
        return number(UNITS, cell, "a whole number of units, such as 1200 or 1,200");
    }

    static String sku(String cell) {
        if (EXPONENT.matcher(cell).matches()) {
            throw new IllegalArgumentException(
                    "is a long number that a spreadsheet has rounded: format the column as text, and enter it again");
        }
        if (cell.matches("(?i)합계|총계|소계|총합계?|(sub)?total")) {
            throw new IllegalArgumentException("looks like a row of totals: delete it");
        }
        return checked(Text.SKU, cell);
    }

    static String name(String cell) {
        return checked(NAME, cell);
    }

    /** A title or a word without its case, spaces and punctuation. */
    static String key(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** @param words what else the column takes */
    static boolean yesOrNo(String cell, String words) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1", "o", "예", "네" -> true;
            case "false", "f", "no", "n", "0", "x", "아니오", "아니요" -> false;
            default -> throw new IllegalArgumentException("must be yes or no, true or false, " + words);
        };
    }

    private static String checked(Text rule, String cell) {
        if (!rule.allows(cell)) {
            throw new IllegalArgumentException("must be " + rule.description());
        }
        return cell;
    }

    private static long number(Pattern form, String cell, String expected) {
        if (EXPONENT.matcher(cell).matches()) {
            throw new IllegalArgumentException(
                    "may have been rounded by a spreadsheet: format the column as a number, and save it again");
        }
        Matcher number = form.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        if (!number.matches()) {
            throw new IllegalArgumentException(
                    (cell.matches("\\D{0,4}\\d+[.,]\\d.*") ? "is ambiguous or has a fraction: write " : "must be ")
                            + expected);
        }
        long value = Long.parseLong(number.group(1).replaceAll("[, ]", ""));
        if (value > MAX) {
            throw new IllegalArgumentException("must be at most " + Format.number(MAX));
        }
        return value;
    }
}
