package dev.hanbeon.contracts.events;

/** Whether a watched SKU has any unit on sale. The highest sequence holds. */
public record StockLevelReported(String sku, long sequence, boolean soldOut) implements SkuEvent {}
