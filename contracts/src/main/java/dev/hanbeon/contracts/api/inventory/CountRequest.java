package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.Nullable;

/** It names either the units on sale or those on hand, with what that figure was when they were counted. */
public record CountRequest(
        @Nullable Long available,
        @Nullable Long expectedAvailable,
        @Nullable Long onHand,
        @Nullable Long expectedOnHand,
        @Nullable String actor,
        @Nullable String reason) {
    /** A count of the units on sale. */
    public CountRequest(long available, long expectedAvailable, @Nullable String actor, @Nullable String reason) {
        this(available, expectedAvailable, null, null, actor, reason);
    }

    /** A count of the shelves, which have the units of unshipped orders on them too. */
    public static CountRequest ofShelves(
            long onHand, long expectedOnHand, @Nullable String actor, @Nullable String reason) {
        return new CountRequest(null, null, onHand, expectedOnHand, actor, reason);
    }
}
