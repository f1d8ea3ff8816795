package dev.hanbeon.payment.gateway;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The virtual account of a payment, as the gateway shows it.
 *
 * @param dueAt which the buyer's browser may have chosen; null if the reply does not tell
 * @param secretDigest of what the gateway's deposit notices carry; a lookup may leave it out
 */
public record GatewayAccount(
        String bankCode,
        String accountNumber,
        @Nullable Instant dueAt,
        @Nullable String secretDigest) {}
