package dev.hanbeon.wallet.lots;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;

/** Finds the lot of a store purchase, for its refund and for the reversal of that. */
public record PurchaseLot(String lotsId, String purchaseId, Lot.Origin lot) implements Stored {
    public static final RowType<PurchaseLot> TYPE = RowType.declare("purchase-lot", 1, PurchaseLot.class);

    static Key keyOf(String lotsId, String purchaseId) {
        return new Key("purchase-lots#" + lotsId, purchaseId);
    }

    @Override
    public Key key() {
        return keyOf(lotsId, purchaseId);
    }
}
