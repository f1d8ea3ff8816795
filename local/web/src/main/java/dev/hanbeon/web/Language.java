package dev.hanbeon.web;

import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages of the pages. */
public enum Language {
    ENGLISH(Locale.ENGLISH, "English"),
    KOREAN(Locale.KOREAN, "한국어");

    private static final String COOKIE = "hanbeon-lang";

    private final Locale locale;
    private final String ownName;

    Language(Locale locale, String ownName) {
        this.locale = locale;
        this.ownName = ownName;
    }

    /** By {@code ?lang=}, which a cookie then remembers, or else by the browser's preference. */
    public static Language of(Context context) {
        Optional<Language> asked = tagged(context.queryParam("lang"));
        asked.ifPresent(language -> context.res()
                .addHeader("Set-Cookie", COOKIE + "=" + language.tag() + "; Path=/; Max-Age=31536000; SameSite=Lax"));
        return asked.or(() -> tagged(context.cookie(COOKIE)))
                .or(() -> preferred(Objects.toString(context.header("Accept-Language"), "en")))
                .orElse(ENGLISH);
    }

    public Locale locale() {
        return locale;
    }

    public String tag() {
        return locale.getLanguage();
    }

    public String ownName() {
        return ownName;
    }

    public Language other() {
        return this == ENGLISH ? KOREAN : ENGLISH;
    }

    private static Optional<Language> tagged(@Nullable String tag) {
        return Arrays.stream(values()).filter(each -> each.tag().equals(tag)).findFirst();
    }

    private static Optional<Language> preferred(String header) {
        try {
            return tagged(Locale.lookupTag(Locale.LanguageRange.parse(header), List.of("en", "ko")));
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Optional.empty();
        }
    }
}
