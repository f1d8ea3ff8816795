package dev.hanbeon.contracts.events;

/**
 * Units of one line that have left in a parcel.
 *
 * @param line its place among the order's lines, from 0
 */
public record ShippedItem(int line, String sku, int quantity) {
    public ShippedItem {
        if (quantity < 1) {
            throw new IllegalArgumentException("quantity must be positive");
        }
    }
}
