package dev.hanbeon.config;

import dev.hanbeon.config.YamlMapping.Form;
import java.util.List;

/**
 * Who signs the buyers' tokens.
 *
 * @param issuer exactly as typed, since a closing slash is part of the {@code iss} claim
 * @param scopes a token needs one of them; empty if any token of the issuer and audience will do
 */
public record Jwt(String issuer, List<String> audience, List<String> scopes) {
    static final List<String> KEYS = List.of("issuer", "audience", "scopes");

    private static final Form ISSUER = new Form(
            "https://[A-Za-z0-9.-]+(:\\d{1,5})?(/[\\w.~%:/<>-]*)?",
            "an https URL with no query, as in the tokens' iss claim");
    private static final Form AUDIENCE = new Form("[!-~&&[^,]]{1,1024}", "a list of client ids or audiences");
    private static final Form SCOPE = new Form("[!-~&&[^,]]{1,64}", "a list of scopes, each of up to 64 characters");

    private static final int MAX_AUDIENCES = 50;
    private static final int MAX_SCOPES = 10;

    static Jwt from(YamlMapping given) {
        String issuer = given.required("issuer", ISSUER);
        if (Placeholders.hasBlank(issuer) || Placeholders.isReservedHost(issuer.split("[/:]+", -1)[1])) {
            throw given.mistake(
                    "issuer",
                    "is a placeholder, which would fail the deploy. Give the real issuer, or remove the jwt block");
        }
        if (issuer.contains("/.well-known/")) {
            throw given.mistake("issuer", "must be the issuer itself, without /.well-known/ and what follows");
        }
        List<String> audience = listOf(given, "audience", AUDIENCE, MAX_AUDIENCES);
        if (audience.isEmpty()) {
            throw given.mistake("audience", "is required: " + AUDIENCE.description());
        }
        if (audience.stream().anyMatch(Placeholders::hasBlank)) {
            throw given.mistake("audience", "is a placeholder, so every token would be refused");
        }
        return new Jwt(issuer, audience, listOf(given, "scopes", SCOPE, MAX_SCOPES));
    }

    private static List<String> listOf(YamlMapping given, String key, Form form, int most) {
        List<String> values = given.list(key, form);
        if (values.size() > most) {
            throw given.mistake(key, "has " + values.size() + " entries, and API Gateway takes at most " + most);
        }
        return values;
    }
}
