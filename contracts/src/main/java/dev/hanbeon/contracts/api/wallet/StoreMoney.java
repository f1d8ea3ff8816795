package dev.hanbeon.contracts.api.wallet;

/** @param milliunits thousandths of the currency's unit */
public record StoreMoney(long milliunits, String currency) {}
