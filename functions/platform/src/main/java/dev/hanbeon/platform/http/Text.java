package dev.hanbeon.platform.http;

import java.text.Normalizer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A rule for a piece of text in a request.
 *
 * @param spelling turns what was sent into the one spelling that is checked, stored and compared
 * @param maxLength of free text, in code points
 */
public record Text(
        UnaryOperator<String> spelling,
        Predicate<String> rule,
        String description,
        @Nullable Integer maxLength) {
    public static final Text ORDER_ID = matching("[A-Za-z0-9_-]{1,40}", "1 to 40 letters, digits, '-' or '_'");
    /**
     * Exactly as sent. It is a token's subject, and an identity provider may give two spellings of one name to two
     * people. Were they one id here, the shop's server would spend the points of one for the other.
     */
    public static final Text BUYER_ID = line(255).spelled(UnaryOperator.identity());
    /** Letters of any script. No space or slash, so that a SKU is always one segment of a path. */
    public static final Text SKU = matching(
                    "[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._:-]{0,63}",
                    "1 to 64 letters, digits, '.', '_', ':' or '-', starting with a letter or digit")
            .spelled(Text::composed);

    public static final Text MONTH = matching("20\\d\\d-(0[1-9]|1[0-2])", "a month such as 2027-03");
    public static final Text ACTOR = line(100);
    public static final Text REASON = lines(500);

    /** Takes the text exactly as it is sent. */
    public Text(Predicate<String> rule, String description) {
        this(UnaryOperator.identity(), rule, description, null);
    }

    /** Unicode's NFC. A keyboard sends 녹차 as two syllables, and a Mac's file name as five letters. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static boolean isComposed(String text) {
        return Normalizer.isNormalized(text, Normalizer.Form.NFC);
    }

    /** Unicode's NFD: by far the likeliest other spelling under which an earlier release stored a row. */
    public static String decomposed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    public static Text matching(String regex, String description) {
        return new Text(Pattern.compile(regex).asMatchPredicate(), description);
    }

    /** A name: any one line of text that is not blank, {@link #composed}. */
    public static Text line(int maxLength) {
        return free(maxLength, "", "1 to " + maxLength + " characters, not blank, without control characters")
                .spelled(Text::composed);
    }

    /** Prose, which may have line breaks and tabs and is kept as it was sent. */
    public static Text lines(int maxLength) {
        return free(
                maxLength,
                "\r\n\t",
                "1 to " + maxLength
                        + " characters, not blank, without control characters other than line breaks and tabs");
    }

    public Text spelled(UnaryOperator<String> oneSpelling) {
        return new Text(oneSpelling, rule, description, maxLength);
    }

    /** Also takes the empty string. */
    public Text orEmpty() {
        return new Text(spelling, rule.or(String::isEmpty), description + ", or empty", maxLength);
    }

    public boolean allows(String value) {
        return rule.test(spelling.apply(value));
    }

    /** Returns the value in its one spelling. */
    public String check(String field, String value) {
        String spelled = spelling.apply(value);
        if (!rule.test(spelled)) {
            Problem refusal = Problem.invalid(field, "must be " + description);
            throw maxLength == null ? refusal : refusal.with("maxLength", maxLength);
        }
        return spelled;
    }

    private static Text free(int maxLength, String allowedControls, String description) {
        return new Text(
                UnaryOperator.identity(),
                value -> !value.isBlank()
                        && value.codePointCount(0, value.length()) <= maxLength
                        && value.codePoints().allMatch(c -> isStorable(c) || allowedControls.indexOf(c) >= 0),
                description,
                maxLength);
    }

    /** Half a surrogate pair has no UTF-8 form, and SQS refuses a message that holds U+FFFE or U+FFFF. */
    private static boolean isStorable(int codePoint) {
        return !Character.isISOControl(codePoint)
                && Character.getType(codePoint) != Character.SURROGATE
                && codePoint != 0xFFFE
                && codePoint != 0xFFFF;
    }
}
