package dev.hanbeon.contracts.api.payment;

public enum PaymentStatus {
    PENDING,
    APPROVING,
    APPROVED,
    REFUNDED,
    FAILED,
    CLOSED,
    UNRECOGNIZED
}
