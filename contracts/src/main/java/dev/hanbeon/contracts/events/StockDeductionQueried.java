package dev.hanbeon.contracts.events;

/** Asks Order what has shipped of an order that was reserved before Inventory counted held units. */
public record StockDeductionQueried(String orderId) implements Event {}
