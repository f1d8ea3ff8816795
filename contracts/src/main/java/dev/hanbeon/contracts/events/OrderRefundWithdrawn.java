package dev.hanbeon.contracts.events;

/** Answers the {@code payment.refunded} of a withdrawn refund, whose share Order has freed. */
public record OrderRefundWithdrawn(String orderId, String refundId) implements Event {}
