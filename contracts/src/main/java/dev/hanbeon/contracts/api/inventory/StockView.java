package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.Nullable;

/** {@code held} and {@code onHand} are absent while Inventory is still finding out what an earlier release's orders hold. */
public record StockView(
        String sku,
        long available,
        @Nullable Long held,
        @Nullable Long onHand) {}
