package dev.hanbeon.contracts.api.inventory;

public enum DetectionStatus {
    OPEN,
    REFUND_FAILED,
    RESOLVED,
    UNRECOGNIZED
}
