package dev.hanbeon.contracts.api.order;

public enum OrderStatus {
    PENDING,
    AWAITING_PAYMENT,
    PAID,
    PREPARING,
    SHIPPED,
    DELIVERED,
    CANCELLED,
    UNRECOGNIZED
}
