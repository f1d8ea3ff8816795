package dev.hanbeon.backoffice.shipping;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.ParcelView;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an import needs to know of an order. It is small, because a file names thousands.
 *
 * @param obstacle why no parcel can leave
 * @param skus by line
 * @param left the units that have not shipped, by line, without the lines that have none
 * @param imported the folded numbers that imports have ever given it, even if someone has corrected them since
 */
record ShippingState(
        String orderId,
        String buyerId,
        @Nullable Wording obstacle,
        List<String> skus,
        Map<Integer, Integer> left,
        List<ParcelView> parcels,
        Set<String> imported) {
    /** An import's reason, which the order's history keeps, is this and the number. */
    static final String IMPORT_REASON = "Imported tracking number ";

    static ShippingState of(AdminOrderView order) {
        return new ShippingState(
                order.orderId(),
                order.buyerId(),
                obstacleOf(order).orElse(null),
                order.items().stream().map(OrderItemView::sku).toList(),
                leftOf(order),
                requireNonNullElse(order.shipments(), List.of()),
                reasonsAfter(IMPORT_REASON, order).map(TrackingNumbers::folded).collect(Collectors.toSet()));
    }

    static Optional<Wording> obstacleOf(AdminOrderView order) {
        return switch (order.status()) {
            case CANCELLED -> Optional.of(Wording.of("order.cancelled"));
            case SHIPPED, DELIVERED -> Optional.empty();
            case PAID, PREPARING ->
                Optional.ofNullable(order.blockedBy())
                        .map(block -> Wording.of(
                                block == AdminOrderView.BlockedBy.NOTHING_TO_SHIP
                                        ? "order.refunded"
                                        : "order.disputed"));
            default -> Optional.of(Wording.of("order.unpaid"));
        };
    }

    static Map<Integer, Integer> leftOf(AdminOrderView order) {
        Map<Integer, Integer> left = new TreeMap<>();
        for (OrderItemView item : order.items()) {
            Number units = item.unshippedQuantity();
            if (units != null && units.intValue() > 0) {
                left.put(item.line(), units.intValue());
            }
        }
        return left;
    }

    static Map<Integer, Integer> unitsIn(List<ParcelView> parcels) {
        Map<Integer, Integer> units = new TreeMap<>();
        parcels.forEach(
                parcel -> parcel.items().forEach(item -> units.merge(item.line(), item.quantity(), Integer::sum)));
        return units;
    }

    /** The rest of each reason in the order's history that starts so. */
    static Stream<String> reasonsAfter(String start, AdminOrderView order) {
        return order.history().stream()
                .map(entry ->
                        entry.by() == null ? "" : Objects.toString(entry.by().reason(), ""))
                .filter(reason -> reason.startsWith(start))
                .map(reason -> reason.substring(start.length()));
    }

    List<ParcelView> parcelsNumbered(String trackingNumber) {
        String folded = TrackingNumbers.folded(trackingNumber);
        return parcels.stream()
                .filter(parcel ->
                        TrackingNumbers.folded(parcel.trackingNumber()).equals(folded))
                .toList();
    }
}
