package dev.hanbeon.platform.erasure;

/** A person's name as a Korean bank or shop shows it to others. */
public final class MaskedName {
    private MaskedName() {}

    /** 홍길동 is 홍*동, and 이준 is 이*. */
    public static String of(String name) {
        int[] letters = name.codePoints().toArray();
        String first = letters.length > 1 ? Character.toString(letters[0]) : "";
        String last = letters.length > 2 ? Character.toString(letters[letters.length - 1]) : "";
        return first + "*" + last;
    }
}
