package dev.hanbeon.contracts.events;

/** Answers the {@code payment.disputed} with this sequence. */
public record OrderDisputeNoted(String orderId, long sequence) implements Event {}
