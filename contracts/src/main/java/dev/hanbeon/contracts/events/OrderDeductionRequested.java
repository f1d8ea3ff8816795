package dev.hanbeon.contracts.events;

import java.util.List;

/**
 * Asks Inventory to stop holding the units that have shipped, or were refunded unshipped and kept off sale. It is
 * answered by {@code stock.deducted}.
 *
 * @param items all such units so far. They only grow, so a late message changes nothing.
 */
public record OrderDeductionRequested(String orderId, List<Item> items) implements Event {
    public record Item(String sku, int quantity) {}

    public int total() {
        return items.stream().mapToInt(Item::quantity).sum();
    }
}
