package dev.hanbeon.order.shipping;

import dev.hanbeon.contracts.api.order.ShippingView;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order from the price list pays for shipping. The shop has one such row, or none.
 *
 * @param freeFrom compared with the goods before coupons, so that a coupon never makes an order dearer
 */
public record ShippingFee(
        long fee,
        @Nullable Long freeFrom,
        long version,
        @Nullable Audit updatedBy) implements Stored {
    public static final RowType<ShippingFee> TYPE = RowType.declare("shipping-fee", 1, ShippingFee.class);

    private static final Key KEY = new Key("shipping", "fee");
    private static final ShippingFee NONE = new ShippingFee(0, null, 0, null);
    /** As the buyer reads it on the order. */
    private static final String NAME = "배송비";

    /** An order does not guard the row, or all orders would contend for it. */
    public static ShippingFee read(Tx tx) {
        return tx.get(TYPE, KEY).orElse(NONE);
    }

    public List<OrderFee> feesOn(long goodsAmount) {
        boolean free = fee == 0 || (freeFrom != null && goodsAmount >= freeFrom);
        return free ? List.of() : List.of(new OrderFee(NAME, fee));
    }

    ShippingView view() {
        return new ShippingView(fee, freeFrom, version, updatedBy == null ? null : updatedBy.view());
    }

    @Override
    public Key key() {
        return KEY;
    }
}
