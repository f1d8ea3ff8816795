package dev.hanbeon.wallet.provider;

public enum PurchaseEnvironment {
    PRODUCTION,
    /** Apple's sandbox, or a licence tester at Google. No money was paid. */
    SANDBOX
}
