package dev.hanbeon.inventory.reservation;

import dev.hanbeon.contracts.events.OrderDeductionRequested;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What has left a reservation's hold without going on sale, by SKU.
 *
 * @param deducted absent until Order has named any
 * @param unanswered present while an earlier release's reservation waits for Order to say what has shipped
 */
public record Holding(
        @Nullable Map<String, Integer> deducted, @Nullable Boolean unanswered) {
    static final Holding WHOLE = new Holding(null, null);
    static final Holding ASKED = new Holding(null, true);

    /** Order's figures only grow, so the larger is the later. */
    Holding deducting(List<OrderDeductionRequested.Item> items) {
        Map<String, Integer> most = new TreeMap<>(deducted == null ? Map.of() : deducted);
        items.forEach(item -> most.merge(item.sku(), item.quantity(), Math::max));
        return new Holding(most.isEmpty() ? null : most, null);
    }

    int deductedOf(String sku) {
        return deducted == null ? 0 : deducted.getOrDefault(sku, 0);
    }
}
