package dev.hanbeon.contracts.events;

/** @param total the sum of the units in the {@code order.deduction.requested} that this answers */
public record StockDeducted(String orderId, int total) implements Event {}
