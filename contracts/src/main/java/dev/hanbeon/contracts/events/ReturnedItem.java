package dev.hanbeon.contracts.events;

import org.jspecify.annotations.Nullable;

/**
 * Units of one line that came back with a refund.
 *
 * @param line its place among the order's lines, from 0
 * @param restock whether they go back on sale
 * @param shippedQuantity how many of them had left in a parcel; absent if none. The others will never ship.
 */
public record ReturnedItem(
        int line,
        String sku,
        int quantity,
        boolean restock,
        @Nullable Integer shippedQuantity) {
    public ReturnedItem {
        if (quantity < 1) {
            throw new IllegalArgumentException("quantity must be positive");
        }
        shippedQuantity = shippedQuantity == null || shippedQuantity == 0 ? null : shippedQuantity;
    }

    /** Units that had not shipped. */
    public ReturnedItem(int line, String sku, int quantity, boolean restock) {
        this(line, sku, quantity, restock, null);
    }

    public int unshipped() {
        return shippedQuantity == null ? quantity : quantity - shippedQuantity;
    }

    public int shipped() {
        return quantity - unshipped();
    }
}
