package dev.hanbeon.contracts.events;

import java.time.Instant;
import java.util.List;

/**
 * Asks Inventory to stop holding the units that have shipped, or were refunded unshipped and kept off sale. It is
 * answered by {@code stock.deducted}.
 *
 * @param items all such units so far. They only grow, so a late message changes nothing.
 */
public record OrderDeductionRequested(String orderId, List<Item> items) implements Event {
    /** @param parcels the part of {@code quantity} that has shipped, oldest first */
    public record Item(String sku, int quantity, List<Departure> parcels) {
        public int shippedBefore(Instant time) {
            return parcels.stream()
                    .filter(parcel -> parcel.shippedAt().isBefore(time))
                    .mapToInt(Departure::quantity)
                    .sum();
        }
    }

    /** One parcel's units of a SKU. */
    public record Departure(int quantity, Instant shippedAt) {}

    public int total() {
        return items.stream().mapToInt(Item::quantity).sum();
    }
}
