package dev.hanbeon.showcase.shop;

import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.json.Enums;

/** What a buyer is told of an order. */
public enum Standing {
    PAYABLE("warn"),
    CONFIRMING("info"),
    PAID("good"),
    PREPARING("good"),
    SHIPPED("good"),
    DELIVERED("good"),
    CANCELLED(""),
    CANCELLED_WHILE_CONFIRMING("info"),
    REFUNDING("info"),
    REFUNDED("");

    private final String tone;

    Standing(String tone) {
        this.tone = tone;
    }

    /** The payment knows first, and the order follows a moment later. */
    static Standing of(OrderView order, PaymentStatus payment) {
        return switch (order.status()) {
            case PENDING, AWAITING_PAYMENT ->
                switch (payment) {
                    case APPROVING -> CONFIRMING;
                    case APPROVED -> PAID;
                    case REFUNDED -> REFUNDED;
                    case FAILED, CLOSED -> CANCELLED;
                    default -> PAYABLE;
                };
            case CANCELLED -> {
                if (order.refundStatus() != null) {
                    yield order.refundStatus() == OrderView.RefundStatus.DONE ? REFUNDED : REFUNDING;
                }
                yield switch (payment) {
                    case APPROVED, REFUNDED -> REFUNDING;
                    case APPROVING -> CANCELLED_WHILE_CONFIRMING;
                    default -> CANCELLED;
                };
            }
            default -> Enums.as(Standing.class, order.status());
        };
    }

    public String tone() {
        return tone;
    }

    public boolean isCancellable() {
        return this == PAYABLE || this == CONFIRMING || this == PAID;
    }

    public boolean isUnderWay() {
        return tone.equals("info");
    }
}
