package dev.hanbeon.platform.http;

import dev.hanbeon.platform.rows.Stored;
import java.util.List;

/**
 * A made-up request that takes a route through its usual success, so that a SnapStart snapshot holds the classes that
 * it needs. It is played on ports that lead nowhere.
 *
 * @param rows what the table holds beforehand
 * @param providerReply the body of the 200 that answers any call to a provider
 */
public record PrimingRequest(String body, List<Stored> rows, String providerReply) {
    /** Who sends the request. */
    public static final String CALLER = "priming";
}
