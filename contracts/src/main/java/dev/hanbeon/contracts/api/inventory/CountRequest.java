package dev.hanbeon.contracts.api.inventory;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * It names either the units on sale or those on hand, with what that figure was when they were counted.
 *
 * @param countedAt when the shelves held {@code onHand}, if not at the time of the request
 */
public record CountRequest(
        @Nullable Long available,
        @Nullable Long expectedAvailable,
        @Nullable Long onHand,
        @Nullable Long expectedOnHand,
        @Nullable Instant countedAt,
        @Nullable String actor,
        @Nullable String reason) {
    /** A count of the units on sale. */
    public CountRequest(long available, long expectedAvailable, @Nullable String actor, @Nullable String reason) {
        this(available, expectedAvailable, null, null, null, actor, reason);
    }

    /** A count of the shelves, which have the units of unshipped orders on them too. */
    public static CountRequest ofShelves(
            long onHand,
            long expectedOnHand,
            @Nullable Instant countedAt,
            @Nullable String actor,
            @Nullable String reason) {
        return new CountRequest(null, null, onHand, expectedOnHand, countedAt, actor, reason);
    }
}
