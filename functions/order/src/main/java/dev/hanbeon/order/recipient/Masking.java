package dev.hanbeon.order.recipient;

import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.platform.erasure.MaskedName;

/** A recipient as a list shows one: enough to tell orders apart, and too little to reach the person. */
public final class Masking {
    private static final String HIDDEN = "***";
    private static final int PHONE_DIGITS_SHOWN = 4;

    private Masking() {}

    public static Recipient of(Recipient whole) {
        return new Recipient(
                MaskedName.of(whole.name()),
                phone(whole.phone()),
                start(whole.postalCode()),
                start(whole.address1()),
                whole.address2() == null ? null : HIDDEN,
                whole.note() == null ? null : HIDDEN);
    }

    private static String phone(String phone) {
        String digits = phone.replaceAll("\\D", "");
        return "***-****-" + digits.substring(digits.length() - PHONE_DIGITS_SHOWN);
    }

    /** Two characters name the province, in an address and in a postal code. */
    private static String start(String text) {
        return text.codePointCount(0, text.length()) > 4
                ? text.substring(0, text.offsetByCodePoints(0, 2)) + HIDDEN
                : HIDDEN;
    }
}
