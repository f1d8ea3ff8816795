package dev.hanbeon.order.lifecycle;

/**
 * Payment's latest word on whether Toss contradicts the order's charge. It stays once the dispute has ended, so that an
 * older message cannot open it again.
 *
 * @param missingAmount what is booked as charged but not shown by Toss; 0 once the dispute has ended
 */
public record Dispute(long sequence, long missingAmount) {}
