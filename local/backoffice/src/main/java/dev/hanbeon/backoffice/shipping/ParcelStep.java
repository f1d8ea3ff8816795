package dev.hanbeon.backoffice.shipping;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.OrdersApi;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.ParcelRequest;
import dev.hanbeon.contracts.api.order.ShipRequest;
import dev.hanbeon.platform.store.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rows with one order and one tracking number do.
 *
 * @param line of the file, on which the first of them stands
 * @param items null for all that is left
 * @param target the parcel to correct, or else the key that settles a race with another run of the file
 */
public record ParcelStep(
        long line,
        String orderId,
        @Nullable String carrier,
        String trackingNumber,
        Effect effect,
        @Nullable List<LineUnits> items,
        @JsonIgnore String target) {
    public enum Effect {
        SHIPPED,
        CORRECTED,
        /** The order has this number already. */
        DONE_BEFORE,
        /** It was imported before, and someone has corrected it since. Their number stands. */
        SUPERSEDED,
        /** The order changed between the check and the write, and took the parcel no more. */
        REFUSED
    }

    public static long count(List<ParcelStep> steps, Effect effect) {
        return steps.stream().filter(step -> step.effect == effect).count();
    }

    /** Returns what was done. */
    ParcelStep apply(OrdersApi orders, String actor) {
        String reason = ShippingState.IMPORT_REASON + trackingNumber;
        try {
            if (effect == Effect.SHIPPED) {
                orders.addShipment(orderId, new ParcelRequest(items, carrier, trackingNumber, actor, reason), target);
            } else if (effect == Effect.CORRECTED) {
                orders.correctShipment(orderId, target, new ShipRequest(actor, reason, carrier, trackingNumber));
            }
            return this;
        } catch (ApiException e) {
            if (e.outcomeUnknown() || (e.status() != 409 && e.status() != 422)) {
                throw e;
            }
            // A colleague's run may have got there first.
            ShippingState now = ShippingState.of(orders.get(orderId));
            boolean there = target.equals(keyOf(now, trackingNumber, 1));
            return new ParcelStep(
                    line, orderId, carrier, trackingNumber, there ? Effect.DONE_BEFORE : Effect.REFUSED, items, target);
        }
    }

    /**
     * Names the order's next parcel with this number, or one that is so many before it. Units may join a box later, and
     * then make a parcel of their own.
     */
    static String keyOf(ShippingState order, String trackingNumber, int back) {
        int turn = order.parcelsNumbered(trackingNumber).size() - back;
        return "import-"
                + Keys.digest(
                        "parcel", order.orderId(), TrackingNumbers.folded(trackingNumber), Integer.toString(turn));
    }
}
