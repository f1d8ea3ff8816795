package dev.hanbeon.web;

import static java.util.stream.Collectors.joining;

import io.javalin.http.Context;
import java.util.Map;
import java.util.TreeMap;

/** A content security policy, and the other headers that fence a page in. */
public record Policy(Map<String, String> directives) {
    /** Nothing inline, and nothing from another origin. */
    public static final Policy STRICT = new Policy(Map.of(
            "default-src", "'none'",
            "script-src", "'self'",
            "style-src", "'self'",
            "img-src", "'self'",
            "connect-src", "'self'",
            "form-action", "'self'",
            "base-uri", "'none'",
            "frame-ancestors", "'none'"));

    /** @param sources separated by spaces */
    public Policy allowing(String directive, String sources) {
        Map<String, String> wider = new TreeMap<>(directives);
        wider.merge(directive, sources, (old, added) -> old.equals("'none'") ? added : old + " " + added);
        return new Policy(wider);
    }

    /** Replaces the policy that the reply had. */
    public void applyTo(Context context) {
        context.header(
                "Content-Security-Policy",
                new TreeMap<>(directives)
                        .entrySet().stream()
                                .map(directive -> directive.getKey() + " " + directive.getValue())
                                .collect(joining("; ")));
        context.header("X-Content-Type-Options", "nosniff");
        context.header("Cross-Origin-Resource-Policy", "same-origin");
        // With no-referrer a browser would send "Origin: null" with our own forms.
        context.header("Referrer-Policy", "same-origin");
        context.header("Cache-Control", "no-store");
    }
}
