package dev.hanbeon.order.recipient;

import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Text;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a recipient as people type one, and keeps the text as typed. A refusal names the field and never its value. */
public final class RecipientFields {
    private static final Pattern SEPARATORS = Pattern.compile("[ .()-]");
    /** A Korean number, a nationwide one such as 1588-1234, or any with its country code. */
    private static final Pattern PHONE_DIGITS =
            Pattern.compile("0\\d{8,11}|1[5-9]\\d{6}|\\+[1-9]\\d{7,14}|82\\d{8,11}");

    private static final int MAX_PHONE_CHARS = 30;

    private static final Text NAME = trimmed(Text.line(100));
    private static final Text PHONE = new Text(
                    text -> text.length() <= MAX_PHONE_CHARS
                            && PHONE_DIGITS
                                    .matcher(SEPARATORS.matcher(text).replaceAll(""))
                                    .matches(),
                    "a phone number that starts with its 0 or its country code, with or without hyphens and spaces")
            .spelled(RecipientFields::plainDigits);
    /** Address books still hold the six digits that were used until 2015. */
    private static final Text POSTAL_CODE = Text.matching(
                    "\\d([ -]?\\d){4,5}", "a postal code of 5 or 6 digits, with any leading zero")
            .spelled(RecipientFields::plainDigits);

    private static final Text ADDRESS = trimmed(Text.line(200));
    private static final Text NOTE = trimmed(Text.lines(200));

    private RecipientFields() {}

    public static Recipient read(Fields fields) {
        return new Recipient(
                fields.text("name", NAME),
                fields.text("phone", PHONE),
                fields.text("postalCode", POSTAL_CODE),
                fields.text("address1", ADDRESS),
                optional(fields, "address2", ADDRESS),
                optional(fields, "note", NOTE));
    }

    /** A form sends a box that was left empty as an empty string. */
    private static @Nullable String optional(Fields fields, String name, Text rule) {
        String text = fields.optionalText(name, rule.orEmpty());
        return text == null || text.isEmpty() ? null : text;
    }

    private static Text trimmed(Text rule) {
        return rule.spelled(text -> Text.composed(text).strip());
    }

    /** A Korean keyboard can send full-width digits, and a phone's address book adds dashes and direction marks. */
    private static String plainDigits(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\p{Pd}", "-")
                .strip();
    }
}
