package dev.hanbeon.order.erasure;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;

/** Leads from a buyer to their erasure while it is open. Of two requests that race, only one inserts it. */
public record OpenErasure(String buyerId, String erasureId) implements Stored {

    public static final RowType<OpenErasure> TYPE = RowType.declare("open-erasure", 1, OpenErasure.class);

    static Key keyOf(String buyerId) {
        // A key may be logged.
        return new Key("open-erasure#" + Keys.digest(buyerId), "erasure");
    }

    @Override
    public Key key() {
        return keyOf(buyerId);
    }
}
