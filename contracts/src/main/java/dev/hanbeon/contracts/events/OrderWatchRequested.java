package dev.hanbeon.contracts.events;

/**
 * Asks Inventory to report whenever this SKU sells out or comes back. It also answers each such report.
 *
 * @param heard the highest sequence that Order has, or 0
 */
public record OrderWatchRequested(String sku, long heard) implements SkuEvent {}
