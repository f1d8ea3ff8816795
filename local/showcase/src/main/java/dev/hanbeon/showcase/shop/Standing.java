package dev.hanbeon.showcase.shop;

import com.fasterxml.jackson.databind.JsonNode;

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
    static Standing of(JsonNode order, String paymentStatus) {
        String status = order.path("status").asText();
        String refund = order.path("refundStatus").asText();
        return switch (status) {
            case "PENDING", "AWAITING_PAYMENT" ->
                switch (paymentStatus) {
                    case "APPROVING" -> CONFIRMING;
                    case "APPROVED" -> PAID;
                    case "REFUNDED" -> REFUNDED;
                    case "FAILED", "CLOSED" -> CANCELLED;
                    default -> PAYABLE;
                };
            case "CANCELLED" -> {
                if (refund.equals("DONE")) {
                    yield REFUNDED;
                }
                if (!refund.isEmpty() || paymentStatus.equals("APPROVED") || paymentStatus.equals("REFUNDED")) {
                    yield REFUNDING;
                }
                yield paymentStatus.equals("APPROVING") ? CANCELLED_WHILE_CONFIRMING : CANCELLED;
            }
            default -> valueOf(status);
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
