package dev.hanbeon.order.coupon;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A coupon as an operator defined it. Its uses are counted in other rows, so orders only ever read this one.
 *
 * @param version absent in a row of format 1
 */
public record Coupon(
        String code, CouponTerms terms, @Nullable Long version, Instant createdAt, Audit updatedBy) implements Stored {
    public static final RowType<Coupon> TYPE = RowType.declare("coupon", 2, Coupon.class);
    public static final Text CODE = Text.matching(
                    "[A-Za-z0-9가-힣_-]{1,64}", "1 to 64 Latin letters, Hangul syllables, digits, '-' or '_'")
            .spelled(code -> Text.composed(trimmed(code)));

    static final String KIND = "coupon";
    static final String LISTED = "LISTED";

    /** A code that is pasted from a message or a page may bring a no-break, wide or zero-width space with it. */
    private static final String SPACE = "\\s\\p{Z}\\u200B\\uFEFF";

    private static final Pattern PADDED = Pattern.compile("[%1$s]*+([^%1$s]*+)[%1$s]*+".formatted(SPACE));

    /** Codes are compared, stored and shown in upper case. */
    public static String normalize(String code) {
        return code.toUpperCase(Locale.ROOT);
    }

    public static Key keyOf(String code) {
        return new Key("coupon#" + code, "coupon");
    }

    private static String trimmed(String code) {
        Matcher padded = PADDED.matcher(code);
        return padded.matches() ? padded.group(1) : code;
    }

    long currentVersion() {
        return version == null ? 1 : version;
    }

    @Override
    public Key key() {
        return keyOf(code);
    }

    @Override
    public Work work() {
        return new Work(KIND, LISTED, createdAt);
    }
}
