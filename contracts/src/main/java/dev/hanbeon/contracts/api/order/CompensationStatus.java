package dev.hanbeon.contracts.api.order;

public enum CompensationStatus {
    OPEN,
    REFUND_FAILED,
    RESOLVED,
    UNRECOGNIZED
}
