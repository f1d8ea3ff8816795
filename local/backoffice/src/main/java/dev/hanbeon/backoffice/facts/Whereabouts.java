package dev.hanbeon.backoffice.facts;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.order.RefundQuoteView;
import java.util.List;

/** Where an order's units are, by what Order shows. */
public final class Whereabouts {
    private Whereabouts() {}

    public static List<ParcelView> parcelsOf(AdminOrderView order) {
        return requireNonNullElse(order.shipments(), List.of());
    }

    public static int unshippedOf(OrderItemView item) {
        return requireNonNullElse(item.unshippedQuantity(), 0);
    }

    public static int unshippedOf(AdminOrderView order) {
        return order.items().stream().mapToInt(Whereabouts::unshippedOf).sum();
    }

    /** The units that are still to ship once this refund has taken its own. */
    public static int unshippedAfter(AdminOrderView order, RefundQuoteView refund) {
        return unshippedOf(order)
                - refund.items().stream()
                        .mapToInt(item -> item.quantity() - requireNonNullElse(item.shippedQuantity(), 0))
                        .sum();
    }

    /** Whether units still ship after this refund of the whole charge, which would end an order without points. */
    public static boolean shipsOnPointsAfter(AdminOrderView order, RefundQuoteView refund) {
        return refund.amount() > 0
                && refund.amount() == refund.refundableAmount()
                && !refund.cancelsOrder()
                && unshippedAfter(order, refund) > 0;
    }

    public static boolean isPartlyShipped(AdminOrderView order) {
        return !parcelsOf(order).isEmpty() && unshippedOf(order) > 0;
    }

    public static String skuOf(AdminOrderView order, LineUnits units) {
        return order.items().get(units.line()).sku();
    }
}
