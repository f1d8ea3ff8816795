package dev.hanbeon.showcase.shop;

import dev.hanbeon.web.Words;
import java.util.List;

/** The larger banks, by Toss's codes. Toss knows more, and a real shop should offer them all. */
public final class BankNames {
    public static final List<String> CODES = List.of(
            "06", "88", "20", "81", "11", "03", "90", "92", "23", "27", "02", "07", "31", "32", "34", "39", "45", "48",
            "71");

    private BankNames() {}

    public static String of(Words words, String code) {
        return words.has("bank." + code) ? words.get("bank." + code) : words.get("bank.other", code);
    }
}
