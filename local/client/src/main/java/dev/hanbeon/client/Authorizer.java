package dev.hanbeon.client;

import java.util.Map;

/** Proves to the API who is calling. */
interface Authorizer {
    /** The headers to add. It is asked anew for each try. */
    Map<String, String> headersFor(ApiCall call);

    /** Drops a proof that was refused, and says whether a new one might do better. */
    default boolean forget() {
        return false;
    }
}
