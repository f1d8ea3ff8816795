package dev.hanbeon.backoffice.facts;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.ParcelView;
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

    public static boolean isPartlyShipped(AdminOrderView order) {
        return !parcelsOf(order).isEmpty() && unshippedOf(order) > 0;
    }

    public static String skuOf(AdminOrderView order, LineUnits units) {
        return order.items().get(units.line()).sku();
    }
}
