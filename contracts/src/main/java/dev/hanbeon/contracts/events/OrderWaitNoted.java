package dev.hanbeon.contracts.events;

/** Answers the {@code payment.refund.waiting} with this sequence. */
public record OrderWaitNoted(String orderId, long sequence) implements Event {}
