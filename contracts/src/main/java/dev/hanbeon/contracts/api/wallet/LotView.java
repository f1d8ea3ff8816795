package dev.hanbeon.contracts.api.wallet;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param sequence of the entry that made it
 * @param points what is left of it
 */
public record LotView(
        long sequence,
        WalletEntryView.Kind kind,
        long points,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable String purchaseId) {}
