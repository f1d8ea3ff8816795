package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** The version of Toss's API, which the shop chooses in Toss's developer centre and no request can override. */
final class ApiVersion {
    static final String OLDEST_SUPPORTED = "2022-11-16";

    /** Versions up to 1.4 are numbers, and all later ones are dates. */
    private static final Pattern DATED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private ApiVersion() {}

    static boolean isTooOld(JsonNode payment) {
        String version = payment.path("version").asText("");
        return !version.isEmpty() && !(DATED.matcher(version).matches() && version.compareTo(OLDEST_SUPPORTED) >= 0);
    }
}
