package dev.hanbeon.contracts.api.order;

/** Where a delivery stands. */
public enum WebhookStatus {
    /** It is being tried. */
    PENDING,
    DELIVERED,
    /** Three days of tries failed, and it waits for an operator. */
    FAILED,
    DISMISSED,
    UNRECOGNIZED
}
