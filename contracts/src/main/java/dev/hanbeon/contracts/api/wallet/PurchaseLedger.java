package dev.hanbeon.contracts.api.wallet;

/** A purchase's status, unless it has stalled or been dismissed. */
public enum PurchaseLedger {
    UNVERIFIED,
    PENDING,
    OWNERLESS,
    UNKNOWN_PRODUCT,
    GRANTED,
    REFUNDED,
    CANCELLED,
    SANDBOX_REFUSED,
    INVALID,
    STALLED,
    DISMISSED,
    UNRECOGNIZED
}
