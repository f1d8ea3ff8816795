package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.platform.http.Text;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads values as people type them. What cannot be read throws {@link BadCell} with the reason. */
public final class Cells {
    static final long MAX = 1_000_000_000;
    private static final int MAX_NAME_CHARS = 255;
    private static final Text NAME = Text.line(MAX_NAME_CHARS);

    /** Groups of three, and at most a fraction of one or two zeros. 12.000 and 1,50 mean different things by country. */
    private static final String DIGITS = "(0|[1-9]\\d{0,11}|[1-9]\\d{0,2}(?:[, ]\\d{3}){1,4})(?:\\.00?)?";

    /** A backslash is how CP949 writes the won sign. */
    private static final Pattern WON = Pattern.compile("(?:[₩\\\\]|KRW)? *" + DIGITS + " *(?:원|KRW)?");

    private static final Pattern UNITS = Pattern.compile("\\+?" + DIGITS + " *(?:개|(?i:ea))?");

    private Cells() {}

    public static long won(String cell) {
        return number(WON, cell, Wording.of("prices.won"));
    }

    public static long units(String cell) {
        return number(UNITS, cell, Wording.of("prices.units"));
    }

    static String sku(String cell) {
        if (saysTotal(cell)) {
            throw new BadCell("cell.totals");
        }
        if (!Text.SKU.allows(cell)) {
            throw new BadCell("prices.sku", Text.SKU.description());
        }
        return cell;
    }

    public static boolean saysTotal(String cell) {
        return cell.matches("(?i)합계|총계|소계|총합계?|(sub)?total");
    }

    static String name(String cell) {
        if (!NAME.allows(cell)) {
            throw new BadCell("cell.line", MAX_NAME_CHARS);
        }
        return cell;
    }

    static boolean digital(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "digital", "디지털" -> true;
            case "physical", "실물" -> false;
            default -> yesOrNo(cell, "디지털", "실물");
        };
    }

    /** The two words are what else the column takes. */
    static boolean yesOrNo(String cell, String oneWord, String otherWord) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1", "o", "예", "네" -> true;
            case "false", "f", "no", "n", "0", "x", "아니오", "아니요" -> false;
            default -> throw new BadCell("prices.yesOrNo", oneWord, otherWord);
        };
    }

    private static long number(Pattern form, String cell, Wording expected) {
        Matcher number = form.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        if (!number.matches()) {
            throw new BadCell(cell.matches("\\D{0,4}\\d+[.,]\\d.*") ? "prices.ambiguous" : "prices.mustBe", expected);
        }
        long value = Long.parseLong(number.group(1).replaceAll("[, ]", ""));
        if (value > MAX) {
            throw new BadCell("prices.atMost", MAX);
        }
        return value;
    }
}
