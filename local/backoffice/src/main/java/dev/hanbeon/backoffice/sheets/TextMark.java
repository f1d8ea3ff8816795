package dev.hanbeon.backoffice.sheets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CSV has no types, so text that Excel would run or convert is written after an apostrophe, and read without it. */
final class TextMark {
    private static final Pattern FORMULA = Pattern.compile("^[\\s\\p{Z}]*[=+\\-@＝＋－＠]");

    /** Excel would drop the zeros of 007, round a long id and read 1E5 as 100000. */
    private static final Pattern NUMBER = Pattern.compile("\\d[\\d,]*(\\.\\d*)?([eE][+-]?\\d+)?%?");

    /** It would take flat 3-1 for the first of March. */
    private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/:.]\\d{1,2}([-/:.]\\d{1,4})?|\\d{1,2}[-/]\\d{4}");

    /** How other programs keep a number whole in a CSV file. */
    private static final Pattern QUOTING_FORMULA = Pattern.compile("=\"([^\"]*)\"");

    private TextMark() {}

    static String add(String text) {
        return isNeededBy(text) ? "'" + text : text;
    }

    static String remove(String cell) {
        Matcher formula = QUOTING_FORMULA.matcher(cell);
        if (formula.matches()) {
            return formula.group(1);
        }
        boolean marked = cell.startsWith("'") && (isNeededBy(cell.substring(1)) || cell.matches("'[\\d -]+"));
        return marked ? cell.substring(1) : cell;
    }

    private static boolean isNeededBy(String text) {
        return FORMULA.matcher(text).find()
                || NUMBER.matcher(text).matches()
                || DATE.matcher(text).matches();
    }
}
