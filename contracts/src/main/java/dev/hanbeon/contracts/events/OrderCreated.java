package dev.hanbeon.contracts.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks Inventory to reserve all of these units or none. Each SKU appears once.
 *
 * @param lane {@link #DROP_LANE} if one of them is a drop, and otherwise absent
 */
public record OrderCreated(
        String orderId, List<Item> items, @Nullable String lane) implements Event {
    public static final String DROP_LANE = "drop";

    public record Item(String sku, int quantity) {
        public Item {
            if (quantity < 1) {
                throw new IllegalArgumentException("quantity must be positive");
            }
        }
    }

    public OrderCreated {
        if (items.isEmpty() || items.stream().map(Item::sku).distinct().count() < items.size()) {
            throw new IllegalArgumentException("items must name at least one SKU, and each only once");
        }
    }

    public OrderCreated(String orderId, List<Item> items) {
        this(orderId, items, null);
    }
}
