package dev.hanbeon.contracts.api.wallet;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param purchased with {@code rewarded} it makes {@code points}. An earlier release's entry gains both with its lots.
 * @param spendSequence on a {@code RETURN}, the spend that it undoes
 * @param reversedBy on a spend in a list, the entry of its reversal
 */
public record WalletEntryView(
        String buyerId,
        long sequence,
        Type type,
        long points,
        long balance,
        Instant at,
        @Nullable Long purchased,
        @Nullable Long rewarded,
        @Nullable Instant expiresAt,
        @Nullable String orderId,
        @Nullable Long spendSequence,
        @Nullable Long reversedBy,
        @Nullable Kind kind,
        @Nullable String app,
        @Nullable StorePlatform platform,
        @Nullable StoreEnvironment environment,
        @Nullable String purchaseId,
        @Nullable String productId,
        @Nullable StoreMoney paid,
        @Nullable String businessKey,
        @Nullable AuditView audit) {
    public enum Type {
        PURCHASE,
        REFUND,
        REVERSAL,
        GRANT,
        SPEND,
        REASSIGNMENT,
        EXPIRY,
        RETURN,
        UNRECOGNIZED
    }

    public enum Kind {
        PURCHASED,
        REWARDED,
        UNRECOGNIZED
    }
}
