package dev.hanbeon.payment.gateway;

/**
 * Part of a charge. Without one, a refund is of everything that is left.
 *
 * @param expectedBalance the gateway refuses the refund if its balance differs, so a repeat under a new key cannot pay
 *     twice
 */
public record Portion(long amount, long taxFreeAmount, long expectedBalance) {}
