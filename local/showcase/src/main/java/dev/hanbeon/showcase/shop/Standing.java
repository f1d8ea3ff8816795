package dev.hanbeon.showcase.shop;

import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.json.Enums;

/** What a buyer is told of an order. */
public enum Standing {
    PAYABLE("warn"),
    CONFIRMING("info"),
    AWAITING_DEPOSIT("warn"),
    DEPOSIT_SEEN("info"),
    DEPOSIT_OVERDUE("info"),
    DEPOSIT_REVERSED("warn"),
    PAID("good"),
    PREPARING("good"),
    SHIPPED("good"),
    DELIVERED("good"),
    CANCELLED(""),
    CANCELLED_WHILE_CONFIRMING("info"),
    NEEDS_ACCOUNT("warn"),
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
                    case WAITING_FOR_DEPOSIT -> AWAITING_DEPOSIT;
                    case APPROVED -> PAID;
                    case REFUNDED -> REFUNDED;
                    case FAILED, CLOSED -> CANCELLED;
                    default -> PAYABLE;
                };
            case CANCELLED -> {
                if (order.refundStatus() != null) {
                    yield switch (order.refundStatus()) {
                        case DONE -> REFUNDED;
                        case NEEDS_ACCOUNT -> NEEDS_ACCOUNT;
                        default -> REFUNDING;
                    };
                }
                yield switch (payment) {
                    case APPROVED, REFUNDED -> REFUNDING;
                    case APPROVING, WAITING_FOR_DEPOSIT -> CANCELLED_WHILE_CONFIRMING;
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
        return this == PAYABLE
                || this == CONFIRMING
                || this == AWAITING_DEPOSIT
                || this == DEPOSIT_SEEN
                || this == PAID;
    }

    public boolean asksForDeposit() {
        return this == AWAITING_DEPOSIT || this == DEPOSIT_REVERSED;
    }

    public boolean isUnderWay() {
        return tone.equals("info");
    }
}
