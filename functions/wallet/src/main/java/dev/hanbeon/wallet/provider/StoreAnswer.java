package dev.hanbeon.wallet.provider;

/** What came of asking a store about a purchase. */
public sealed interface StoreAnswer {
    /** @param consumed whether the store needs nothing more from us, which is always so at Apple */
    record Found(PurchaseFacts facts, boolean consumed) implements StoreAnswer {}

    record NotFound() implements StoreAnswer {}

    /** Says nothing about the purchase. */
    record Unreachable(String cause) implements StoreAnswer {}
}
