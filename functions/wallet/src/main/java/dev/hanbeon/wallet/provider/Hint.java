package dev.hanbeon.wallet.provider;

import org.jspecify.annotations.Nullable;

/** A store's authentic word that something happened to a purchase. Hints repeat, and come in any order. */
public record Hint(PurchaseRef ref, Kind kind, @Nullable Part part) {
    /** One partial refund in Google's list, where only its time tells it from another. */
    public record Part(String voidedTimeMillis, int units) {}

    public enum Kind {
        PURCHASED,
        /** Cancelled, refunded or reversed: only a lookup tells where it stands now. */
        CHANGED,
        /** Google has refunded all of it, which is final. */
        VOIDED
    }
}
