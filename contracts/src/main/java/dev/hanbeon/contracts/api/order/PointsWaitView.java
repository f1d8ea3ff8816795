package dev.hanbeon.contracts.api.order;

import java.time.Instant;

/** What an order has asked of the wallet, which has yet to answer. */
public record PointsWaitView(String orderId, Step step, long points, long returned, Instant since, Instant dueAt) {

    public enum Step {
        HOLD,
        SPEND,
        RELEASE,
        UNRECOGNIZED
    }
}
