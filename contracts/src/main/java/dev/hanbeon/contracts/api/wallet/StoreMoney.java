package dev.hanbeon.contracts.api.wallet;

public record StoreMoney(long milliunits, String currency) {}
