package dev.hanbeon.contracts.events;

/** A card was declined, and this became known only after the buyer's confirm had ended. Nothing answers it. */
public record PaymentDeclined(
        String orderId, String buyerId, String orderName, long amount, int attempt, String providerCode)
        implements Event {}
