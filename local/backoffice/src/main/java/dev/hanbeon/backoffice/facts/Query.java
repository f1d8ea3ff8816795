package dev.hanbeon.backoffice.facts;

import static dev.hanbeon.client.ApiConnection.path;

import org.jspecify.annotations.Nullable;

/** Builds the query of a list from filters that may be absent. */
public final class Query {
    private Query() {}

    public static String with(String target, String name, @Nullable Object value) {
        return value == null ? target : target + (target.contains("?") ? "&" : "?") + name + path("={}", value);
    }
}
