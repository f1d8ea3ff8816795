package dev.hanbeon.contracts.api.inventory;

public record StockView(String sku, long available) {}
