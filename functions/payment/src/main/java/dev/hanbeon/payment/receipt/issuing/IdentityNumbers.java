package dev.hanbeon.payment.receipt.issuing;

import dev.hanbeon.contracts.api.payment.CashReceiptType;
import dev.hanbeon.payment.gateway.IdentityNumber;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Checks an identity number's form, since the gateway issues a receipt to a wrong one without complaint. */
final class IdentityNumbers {
    private static final String FIELD = "identityNumber";
    private static final Text TYPED = Text.matching("[0-9 -]{10,30}", "10 to 30 digits, hyphens or spaces");
    private static final Pattern PHONE_OR_CARD = Pattern.compile("01[0-9]{8,9}|[0-9]{14,19}");
    private static final int RESIDENT_NUMBER_DIGITS = 13;
    private static final List<Integer> WEIGHTS = List.of(1, 3, 7, 1, 3, 7, 1, 3, 5, 1);

    private IdentityNumbers() {}

    static IdentityNumber read(Fields body, CashReceiptType type) {
        String digits = body.text(FIELD, TYPED).replaceAll("[ -]", "");
        boolean business = type == CashReceiptType.BUSINESS;
        if (PHONE_OR_CARD.matcher(digits).matches() || (business && isBusinessNumber(digits))) {
            return new IdentityNumber(digits);
        }
        if (digits.length() == RESIDENT_NUMBER_DIGITS) {
            throw body.invalid(FIELD, "must not be a resident registration number. Give a mobile number");
        }
        throw body.invalid(
                FIELD,
                "must be " + (business ? "a business registration number with a correct last digit, " : "")
                        + "a mobile number or the 14 to 19 digits of a cash receipt card");
    }

    /** The last digit makes the weighted sum end in 0. The ninth digit's product adds its tens as well. */
    private static boolean isBusinessNumber(String digits) {
        if (digits.length() != WEIGHTS.size()) {
            return false;
        }
        int sum = IntStream.range(0, WEIGHTS.size())
                .map(i -> (digits.charAt(i) - '0') * WEIGHTS.get(i))
                .sum();
        return (sum + (digits.charAt(8) - '0') * 5 / 10) % 10 == 0;
    }
}
