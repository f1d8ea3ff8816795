package dev.hanbeon.contracts.events;

public enum CancelReason {
    BUYER,
    OPERATOR,
    OUT_OF_STOCK,
    INSUFFICIENT_POINTS,
    PAYMENT_FAILED,
    EXPIRED,
    REFUNDED,
    /** What a client reads for a value that is newer than it. No event or row holds it. */
    UNRECOGNIZED
}
