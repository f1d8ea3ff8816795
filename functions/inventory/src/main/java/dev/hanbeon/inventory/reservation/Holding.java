package dev.hanbeon.inventory.reservation;

import dev.hanbeon.contracts.events.OrderDeductionRequested;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What has left a reservation's hold without going on sale, by SKU.
 *
 * @param deducted absent until Order has named any
 * @param shipped the part of {@code deducted} that left in parcels
 * @param recounted what {@link Recount} has put on sale, or if negative taken off
 * @param unanswered present while an earlier release's reservation waits for Order to say what has shipped
 */
public record Holding(
        @Nullable Map<String, Integer> deducted,
        @Nullable Map<String, Integer> shipped,
        @Nullable Map<String, Integer> recounted,
        @Nullable Boolean unanswered) {
    static final Holding WHOLE = new Holding(null, null, null, null);
    static final Holding ASKED = new Holding(null, null, null, true);

    /** Order's figures only grow, so the larger is the later. */
    Holding deducting(List<OrderDeductionRequested.Item> items) {
        Map<String, Integer> gone = copyOf(deducted);
        Map<String, Integer> sent = copyOf(shipped);
        for (OrderDeductionRequested.Item item : items) {
            gone.merge(item.sku(), item.quantity(), Math::max);
            sent.merge(item.sku(), item.shippedBefore(Instant.MAX), Math::max);
        }
        return new Holding(stored(gone), stored(sent), recounted, null);
    }

    Holding recounting(Map<String, Integer> units) {
        Map<String, Integer> sums = copyOf(recounted);
        units.forEach((sku, quantity) -> sums.merge(sku, quantity, Integer::sum));
        return new Holding(deducted, shipped, stored(sums), unanswered);
    }

    int deductedOf(String sku) {
        return deducted == null ? 0 : deducted.getOrDefault(sku, 0);
    }

    int shippedOf(String sku) {
        return shipped == null ? 0 : shipped.getOrDefault(sku, 0);
    }

    private static Map<String, Integer> copyOf(@Nullable Map<String, Integer> units) {
        return new TreeMap<>(units == null ? Map.of() : units);
    }

    private static @Nullable Map<String, Integer> stored(Map<String, Integer> units) {
        units.values().removeIf(quantity -> quantity == 0);
        return units.isEmpty() ? null : units;
    }
}
