package dev.hanbeon.order.lifecycle;

import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Leads from a tracking number to an order that has or had it. Orders that go in one parcel share a number. A corrected
 * number leaves its row behind, so a reader checks the order with {@link #isOn}.
 *
 * @param number as {@link #folded}
 */
public record TrackingReference(String number, String orderId, Instant createdAt) implements Stored {
    public static final RowType<TrackingReference> TYPE =
            RowType.declare("tracking-reference", 1, TrackingReference.class);

    /** Makes sure that the order can be found by the number of each of its parcels. */
    public static void keep(Tx tx, Order order) {
        allOf(order).forEach(reference -> tx.putIfAbsent(TYPE, reference));
    }

    static void keepNew(Tx tx, Order before, Order after) {
        if (!Objects.equals(before.parcels(), after.parcels())) {
            List<TrackingReference> known = allOf(before);
            allOf(after).stream()
                    .filter(reference -> !known.contains(reference))
                    .forEach(reference -> tx.putIfAbsent(TYPE, reference));
        }
    }

    public static TrackingReference of(Order order, String trackingNumber) {
        return new TrackingReference(folded(trackingNumber), order.orderId(), order.createdAt());
    }

    public static boolean isOn(Order order, String trackingNumber) {
        return allOf(order).contains(of(order, trackingNumber));
    }

    private static List<TrackingReference> allOf(Order order) {
        return order.fulfilment().parcels().stream()
                .flatMap(parcel -> Stream.ofNullable(parcel.trackingNumber()))
                .map(number -> of(order, number))
                .toList();
    }

    public static String partitionOf(String trackingNumber) {
        return "tracking#" + folded(trackingNumber);
    }

    /** Labels print a number in groups, and people type it without them. */
    private static String folded(String trackingNumber) {
        return Text.composed(trackingNumber).replaceAll("[\\p{Z}-]", "").toUpperCase(Locale.ROOT);
    }

    @Override
    public Key key() {
        return new Key(partitionOf(number), Keys.stamp(createdAt) + "#" + orderId);
    }
}
