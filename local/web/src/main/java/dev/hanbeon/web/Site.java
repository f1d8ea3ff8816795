package dev.hanbeon.web;

import io.javalin.config.RoutesConfig;

/** Pages under one prefix. Their requests have passed {@link SameSite}, and their replies carry {@link Policy}. */
public interface Site {
    /** Such as {@code /console}. */
    String prefix();

    /** Adds handlers by their full paths. The server is not answering yet. */
    void addRoutes(RoutesConfig routes);

    default boolean owns(String path) {
        return path.equals(prefix()) || path.startsWith(prefix() + "/");
    }
}
