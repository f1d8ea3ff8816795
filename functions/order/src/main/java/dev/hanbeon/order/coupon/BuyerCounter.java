package dev.hanbeon.order.coupon;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;

/** How many uses of a coupon one buyer holds. */
public record BuyerCounter(String code, String buyerId, long uses) implements Stored {
    public static final RowType<BuyerCounter> TYPE = RowType.declare("buyer-tally", 1, BuyerCounter.class);

    static BuyerCounter read(Tx tx, String code, String buyerId) {
        BuyerCounter unused = new BuyerCounter(code, buyerId, 0);
        return tx.get(TYPE, unused.key()).orElse(unused);
    }

    BuyerCounter plus(int change) {
        return new BuyerCounter(code, buyerId, uses + change);
    }

    @Override
    public Key key() {
        return new Key("buyer-tally#" + code + "#" + buyerId, "tally");
    }
}
