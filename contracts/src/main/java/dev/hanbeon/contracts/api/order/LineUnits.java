package dev.hanbeon.contracts.api.order;

/** @param line the {@code line} of one of the order's items */
public record LineUnits(int line, int quantity) {}
