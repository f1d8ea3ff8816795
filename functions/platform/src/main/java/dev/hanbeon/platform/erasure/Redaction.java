package dev.hanbeon.platform.erasure;

import dev.hanbeon.platform.http.Audit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the anonymous id wherever free text quotes the buyer's. */
public record Redaction(String buyerId, String anonymousId) {

    /** Only the whole id counts, so that the buyer {@code 7} does not change "ticket 172". */
    public String in(String text) {
        return Pattern.compile("(?<![A-Za-z0-9])" + Pattern.quote(buyerId) + "(?![A-Za-z0-9])")
                .matcher(text)
                .replaceAll(Matcher.quoteReplacement(anonymousId));
    }

    public Audit in(Audit by) {
        return new Audit(
                by.principal(),
                by.actor() == null ? null : in(by.actor()),
                by.reason() == null ? null : in(by.reason()),
                by.at());
    }
}
