package dev.hanbeon.order.lifecycle;

import org.jspecify.annotations.Nullable;

/** How a parcel is tracked. */
public record Shipment(@Nullable String carrier, @Nullable String trackingNumber) {
    /**
     * Lays what an operator says over what is known. An absent part stays as it is, and an empty one is cleared.
     *
     * @return null if nothing is known of the shipment afterwards
     */
    @Nullable
    Shipment correcting(@Nullable Shipment known) {
        String newCarrier = corrected(known == null ? null : known.carrier, carrier);
        String newNumber = corrected(known == null ? null : known.trackingNumber, trackingNumber);
        return newCarrier == null && newNumber == null ? null : new Shipment(newCarrier, newNumber);
    }

    private static @Nullable String corrected(@Nullable String known, @Nullable String given) {
        if (given == null) {
            return known;
        }
        return given.isEmpty() ? null : given;
    }
}
