package dev.hanbeon.contracts.api.payment;

public enum PaymentStatus {
    PENDING,
    APPROVING,
    WAITING_FOR_DEPOSIT,
    APPROVED,
    REFUNDED,
    FAILED,
    CLOSED,
    UNRECOGNIZED
}
