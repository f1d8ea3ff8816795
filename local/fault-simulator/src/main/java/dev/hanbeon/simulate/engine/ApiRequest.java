package dev.hanbeon.simulate.engine;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request to the API, as it was sent. */
public record ApiRequest(
        String principal,
        String route,
        String path,
        @Nullable String idempotencyKey,
        JsonNode body,
        Instant at) {
    /** The part of the path that stands where the route has this parameter. */
    public String parameter(String name) {
        int place = List.of(route.split("/", -1)).indexOf("{" + name + "}");
        return URI.create(path).getPath().split("/", -1)[place];
    }

    /** What names a repeat. On {@code /admin} a key belongs to the deployment, and elsewhere to its buyer. */
    public String scopedKey() {
        return (path.startsWith("/admin/") ? "admin" : principal) + " " + idempotencyKey;
    }
}
