package dev.hanbeon.contracts.api.wallet;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the wallet has done for one order.
 *
 * @param points what the order asked for
 * @param purchased how many of the points that it took were purchased ones
 * @param returned how many have gone back, also by a release
 * @param buyerId absent if it never took any
 */
public record HoldView(
        String orderId,
        Status status,
        long points,
        long purchased,
        long returned,
        Instant createdAt,
        @Nullable String buyerId,
        @Nullable Long spendSequence) {
    public enum Status {
        HELD,
        REFUSED,
        SPENT,
        RELEASED,
        UNRECOGNIZED
    }
}
