package dev.hanbeon.contracts.events;

/**
 * Toss contradicts the order's charge, or has stopped doing so. It is answered by {@code order.dispute.noted}.
 *
 * @param sequence of two announcements about one order, the higher holds
 * @param missingAmount what is booked as charged but not shown by Toss; 0 ends the dispute
 */
public record PaymentDisputed(String orderId, long sequence, long missingAmount) implements Event {}
