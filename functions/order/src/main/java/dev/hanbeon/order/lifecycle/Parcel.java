package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.api.order.LineUnits;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Units that have left the shop together. Only its tracking ever changes.
 *
 * @param revision 1, and one more for each correction of the tracking, or for a refund that makes it the last
 */
public record Parcel(
        String shipmentId, List<LineUnits> items, @Nullable Shipment tracking, Instant shippedAt, int revision) {
    /** @param number its place among the order's parcels, from 1 */
    static Parcel numbered(int number, List<LineUnits> items, @Nullable Shipment tracking, Instant shippedAt) {
        return new Parcel("s" + number, items, tracking, shippedAt, 1);
    }

    Parcel corrected(Shipment given) {
        Shipment next = given.correcting(tracking);
        return Objects.equals(next, tracking) ? this : new Parcel(shipmentId, items, next, shippedAt, revision + 1);
    }

    Parcel revised() {
        return new Parcel(shipmentId, items, tracking, shippedAt, revision + 1);
    }

    public @Nullable String carrier() {
        return tracking == null ? null : tracking.carrier();
    }

    public @Nullable String trackingNumber() {
        return tracking == null ? null : tracking.trackingNumber();
    }
}
