package dev.hanbeon.config;

import java.util.regex.Pattern;

/** Recognises values that were copied from a sample and never filled in. */
final class Placeholders {
    /** The names that RFC 2606 keeps from ever being anybody's. */
    private static final Pattern RESERVED_HOST =
            Pattern.compile("(?i)(.*\\.)?(example\\.(com|net|org)|example|invalid|test|localhost)");

    private static final Pattern BLANK = Pattern.compile("YOUR[_-]|(?i:change[_-]?me|replace[_-]?me|x{6})|[<>]");

    private Placeholders() {}

    static boolean isReservedHost(String host) {
        return RESERVED_HOST.matcher(host).matches();
    }

    static boolean hasBlank(String value) {
        return BLANK.matcher(value).find();
    }
}
