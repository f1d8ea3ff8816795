package dev.hanbeon.contracts.api.wallet;

public enum PurchaseStatus {
    UNVERIFIED,
    PENDING,
    OWNERLESS,
    UNKNOWN_PRODUCT,
    GRANTED,
    REFUNDED,
    CANCELLED,
    SANDBOX_REFUSED,
    INVALID,
    UNRECOGNIZED
}
