package dev.hanbeon.order.lifecycle;

public enum OrderStatus {
    PENDING,
    AWAITING_PAYMENT,
    PAID,
    PREPARING,
    SHIPPED,
    DELIVERED,
    CANCELLED;

    boolean isUnpaid() {
        return this == PENDING || this == AWAITING_PAYMENT;
    }

    boolean awaitsShipping() {
        return this == PAID || this == PREPARING;
    }

    public boolean hasShipped() {
        return this == SHIPPED || this == DELIVERED;
    }
}
