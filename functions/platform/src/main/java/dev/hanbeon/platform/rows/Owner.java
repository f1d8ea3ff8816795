package dev.hanbeon.platform.rows;

import dev.hanbeon.platform.store.IndexKey;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The list that a row belongs to, such as {@code orders#<buyerId>}, and its time in that list. */
public record Owner(String list, @Nullable Instant at) {
    /** For a list in the order of its rows' keys. An entry never moves, so rewriting its row costs the index nothing. */
    public static Owner inKeyOrder(String list) {
        return new Owner(list, null);
    }

    IndexKey placeOf(Key key) {
        return at == null ? new IndexKey(list, key.pk() + "#" + key.sk()) : Places.unsharded(list, at, key);
    }
}
