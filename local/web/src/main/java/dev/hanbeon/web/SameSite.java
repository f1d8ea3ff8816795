package dev.hanbeon.web;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import java.util.Map;
import java.util.regex.Pattern;

/** Anyone who reaches a local port can act as an operator, and a browser lets every page reach it. */
public final class SameSite {
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private SameSite() {}

    /** @param headers by lower-case name */
    public static void require(Map<String, String> headers) {
        String host = headers.getOrDefault("host", "");
        // A name that an attacker has pointed at 127.0.0.1 would make their page's origin ours.
        if (!LOOPBACK_HOST.matcher(host).matches()) {
            throw Problem.about(ErrorCode.FORBIDDEN, "Host", "must be localhost or 127.0.0.1");
        }
        String origin = headers.get("origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw Problem.about(
                    ErrorCode.FORBIDDEN, "Origin", "must be this server's own: other pages may not call it");
        }
    }
}
