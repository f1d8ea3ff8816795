package dev.hanbeon.contracts.api.wallet;

public enum StoreEnvironment {
    PRODUCTION,
    SANDBOX,
    UNRECOGNIZED
}
