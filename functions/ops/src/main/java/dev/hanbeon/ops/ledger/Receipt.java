package dev.hanbeon.ops.ledger;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;

/**
 * Shows that a letter has already taken one queue message, or one operator's request.
 *
 * @param token stands for the message's id or the request's key
 * @param fingerprint stands for what it asked
 */
public record Receipt(String letterId, String token, String fingerprint) implements Stored {
    public static final RowType<Receipt> TYPE = RowType.declare("dead-letter-receipt", 1, Receipt.class);

    @Override
    public Key key() {
        return new Key(Letter.partitionOf(letterId), "receipt#" + token);
    }
}
