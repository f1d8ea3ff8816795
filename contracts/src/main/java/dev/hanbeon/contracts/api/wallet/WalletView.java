package dev.hanbeon.contracts.api.wallet;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param purchased with {@code rewarded} it makes the balance. It is below 0 when the balance is.
 * @param held taken for orders that are not paid yet, and no part of the balance
 */
public record WalletView(
        String buyerId,
        long balance,
        long purchased,
        long rewarded,
        long held,
        @Nullable Instant nextExpiry,
        long entries,
        String storeAccountToken,
        Instant createdAt) {}
