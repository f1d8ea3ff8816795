package dev.hanbeon.contracts.api.payment;

/** What Toss appended to the {@code successUrl}. */
public record ConfirmRequest(String tossOrderId, String paymentKey, long amount) {}
